import { range } from '@shared/collections';
import type { Game } from '@shared/games/game';
import type { Prompt, Reply, Rules, Setup } from '@shared/games/rules';
import { parseSettings } from '@shared/games/settings';
import { Random } from '@shared/random';
import { Playback } from '@shared/replay/playback';
import { parseReplayJson, type RecordedReply } from '@shared/replay/replay';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { deepFreeze } from '../../support/deep-freeze';
import { everyRules } from '../../support/games';
import { pick, plausibleLines } from '../../support/plausible-lines';
import { mapsOf, replayOf } from '../../support/recorded-match';

/** Far more than any game takes with the small settings used here. */
const endless = 20_000;
const awkwardWords = [
  '',
  '-0',
  '-1',
  '1e9',
  'NaN',
  '9'.repeat(400),
  '__proto__',
  '{0}',
  '\0',
  '\ud800',
];
const noise = fc.sample(fc.string({ unit: 'binary' }), { seed: 1, numRuns: 200 });

function setupsOf(game: Game): fc.Arbitrary<Setup> {
  const numbers = game.settings
    .filter((setting) => setting.kind === 'number')
    .map(({ key, min, max }) => [key, fc.integer({ min, max: Math.min(max, min + 5) })] as const);
  return fc.record({
    seats: fc.integer(game.seats),
    map: fc.constantFrom(...mapsOf(game)),
    seed: fc.bigInt({ min: BigInt(game.seeds.min), max: BigInt(game.seeds.max) }).map(String),
    settings: fc
      .record(Object.fromEntries(numbers))
      .map((given) => parseSettings(game.settings, given)),
  });
}

/** One reply in `faultEvery` goes wrong. A fault ends some games, so it must also be rare at times. */
function replyTo(game: Game, prompt: Prompt, random: Random, faultEvery: number): Reply {
  const count = game.protocol.kind === 'kept-alive' ? game.protocol.linesPerReply : 1;
  const lines = range(count).map(() => plausibleLines[game.id]!(random, prompt));
  if (random.below(faultEvery) > 0) return { kind: 'lines', lines };

  const at = random.below(count);
  const words = lines[at]!.split(' ');
  const misspelt = words.with(random.below(words.length), pick(random, awkwardWords)).join(' ');
  const cutShort = lines[at]!.slice(0, random.below(lines[at]!.length));
  const spoilt = [misspelt, cutShort, pick(random, noise), ''].map((line) => lines.with(at, line));
  return pick<Reply>(random, [
    { kind: 'timeout' },
    { kind: 'crash' },
    ...[[], ...spoilt].map((some) => ({ kind: 'lines' as const, lines: some })),
  ]);
}

/** Plays a match, passing each state through `handle` before the rules see it again. */
function play(
  rules: Rules,
  setup: Setup,
  luck: bigint,
  faultEvery: number,
  handle: (state: unknown) => unknown,
) {
  const random = new Random(luck);
  const [steps, prompts, events]: [RecordedReply[][], Prompt[], unknown[]] = [[], [], []];
  let state = handle(rules.start(setup));
  for (let seats = rules.waitingOn(state); seats.length > 0; seats = rules.waitingOn(state)) {
    if (steps.length === endless) throw new Error('The match does not end');
    const replies = seats.map((seat) => {
      prompts.push(rules.prompt(state, seat));
      return { ...replyTo(rules.game, prompts.at(-1)!, random, faultEvery), seat, ms: 0 };
    });
    const step = rules.advance(state, deepFreeze(replies));
    steps.push(replies as RecordedReply[]);
    events.push(...step.events.map((event) => ({ ...event, frame: steps.length })));
    state = handle(step.state);
  }
  return { steps, prompts, events, state, standings: rules.standings(state) };
}

it.each(everyRules.map((rules) => [rules.game.id, rules] as const))(
  '%s ends, repeats and replays, whatever its bots say',
  (_, rules) => {
    const { game } = rules;
    const holds = fc.property(
      setupsOf(game),
      fc.bigInt(),
      fc.constantFrom(1, 5, 50, 5000),
      (setup, luck, faultEvery) => {
        const match = play(rules, deepFreeze(setup), luck, faultEvery, deepFreeze);
        expect(play(rules, setup, luck, faultEvery, (state) => structuredClone(state))).toEqual(
          match,
        );

        expect(match.standings).toHaveLength(setup.seats);
        for (const { rank, stats } of match.standings) {
          expect(rank).toBe(1 + match.standings.filter((other) => other.rank < rank).length);
          expect(Object.keys(stats)).toEqual(
            expect.arrayContaining(Object.keys(game.vocabulary.stats)),
          );
        }

        const saved = JSON.stringify(replayOf(rules, setup, match.steps, match.state));
        const playback = new Playback(parseReplayJson(saved));
        expect(playback.stateAt(playback.lastFrame)).toEqual(match.state);
        expect(playback.events).toEqual(match.events);
      },
    );
    fc.assert(holds, { seed: 2018, numRuns: 60 });
  },
);
