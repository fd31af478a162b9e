import { range } from '@shared/collections';
import { scriptbotRules } from '@shared/games/scriptbot';
import { InputError } from '@shared/input-error';
import { Random } from '@shared/random';
import { Playback } from '@shared/replay/playback';
import { parseReplay } from '@shared/replay/replay';
import { describe, expect, it } from 'vitest';
import { pick } from '../../support/plausible-lines';
import { recordMatch } from '../../support/recorded-match';

const random = new Random(1n);
const commands = ['MOVE ? 1', 'PUSH ? 1', 'ATTACK ?', 'ATTACK ?', 'PASS', 'nonsense'];
const { replay: saved, states } = recordMatch(
  scriptbotRules,
  { seats: 3, map: '#####\n#12 #\n# 3 #\n#####\n', seed: '-7', settings: { rounds: 12 } },
  () => ({ kind: 'lines', lines: [pick(random, commands).replace('?', pick(random, 'NESW'))] }),
);
const open = (value: unknown) => new Playback(parseReplay(JSON.parse(JSON.stringify(value))));

describe('a replay', () => {
  it('loses nothing on its way through JSON', () => {
    expect(open(saved).replay).toEqual(saved);
  });

  it('shows the same at every frame, in any order, as playing through', () => {
    const playback = open(saved);
    expect(playback.lastFrame).toBeGreaterThan(100);
    for (const frame of new Random(2n).shuffled(range(states.length))) {
      expect(playback.stateAt(frame)).toEqual(states[frame]);
    }
    expect(playback.turns).toEqual(states.slice(0, -1).map((state) => scriptbotRules.turns(state)));
  });

  it('puts each event on the first frame that shows it', () => {
    expect(open(saved).events.map(({ frame, seat }) => [frame, seat])).toEqual(
      saved.steps.map(([reply], index) => [index + 1, reply!.seat]),
    );
  });
});

describe('a replay that is refused', () => {
  const { steps, result } = saved;
  const changed = (changes) => ({ ...saved, ...changes });
  const withPlayers = (changes) =>
    changed({
      result: { ...result, players: result.players.map((player) => ({ ...player, ...changes })) },
    });

  it.each([
    ['null', null, 'not a Ringside replay'],
    ['other JSON', { name: 'ringside' }, 'not a Ringside replay'],
    ['a newer format', { format: saved.format, formatVersion: 3 }, 'saved by a newer Ringside'],
    [
      'newer rules',
      changed({ rulesVersion: scriptbotRules.game.rulesVersion + 1 }),
      'played by newer rules',
    ],
    ['an unknown game', changed({ game: 'chess' }), 'no game "chess"'],
    ['no steps', changed({ steps: undefined }), '"steps" is missing or wrong'],
    ['a bad seed', changed({ seed: 'x' }), '"seed" is missing or wrong'],
    ['a bad reply', changed({ steps: [[{ kind: 'shrug' }]] }), '"steps.0.0.kind" is missing'],
    ['an empty step', changed({ steps: [[]] }), 'step 1 is out of turn'],
    [
      'a step too many',
      changed({ steps: [...steps, steps[0]] }),
      `step ${steps.length + 1} is out of turn`,
    ],
    ['a step too few', changed({ steps: steps.slice(0, -1) }), 'do not lead to its result'],
    ['another score', withPlayers({ score: 99 }), 'do not lead to its result'],
    ['another rank', withPlayers({ rank: 4 }), 'do not lead to its result'],
    ['another length', changed({ result: { ...result, turns: 1 } }), 'do not lead to its result'],
    ['no map', changed({ map: null }), 'no start for bot 1'],
    [
      'rounds that would never end',
      changed({ settings: { rounds: 0 } }),
      'damaged: The setting "rounds"',
    ],
    [
      'an order of unknown ids',
      changed({ settings: { order: '789' } }),
      'damaged: The setting "order"',
    ],
  ])('%s', (_, value, message) => {
    expect(() => open(value)).toThrow(InputError);
    expect(() => open(value)).toThrow(message);
  });
});
