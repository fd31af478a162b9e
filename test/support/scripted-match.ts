import { scriptbot } from '@shared/games/scriptbot';
import { Playback } from '@shared/replay/playback';
import { type RecordedReply, type Replay, replayFormat } from '@shared/replay/replay';

/** Two bots in a corridor. They give these replies in turn, the first bot first, and then pass. */
export function scriptedMatch(corridor: string, lines: string[], rounds = 3): Playback {
  const wall = '#'.repeat(corridor.length + 2);
  const map = `${wall}\n#${corridor}#\n${wall}\n`;
  const setup = { seats: 2, map, seed: '1', settings: { rounds, order: '12' } };
  const steps: RecordedReply[][] = [];
  let state = scriptbot.start(setup);
  while (state.turn) {
    const line = lines[steps.length] ?? 'PASS';
    steps.push([{ kind: 'lines', lines: [line], seat: state.turn.seat, ms: 0 }]);
    state = scriptbot.advance(state, steps.at(-1)!).state;
  }
  const players = scriptbot.standings(state);
  return new Playback({
    ...setup,
    format: replayFormat.name,
    game: scriptbot.id,
    rulesVersion: scriptbot.rulesVersion,
    map: { name: 'corridor', text: map },
    bots: [{ name: 'Ada' }, { name: 'Bob' }],
    steps,
    result: { turns: state.round, players },
  } as unknown as Replay);
}
