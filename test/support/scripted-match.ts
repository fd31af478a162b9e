import { scriptbotRules } from '@shared/games/scriptbot';
import { Playback } from '@shared/replay/playback';
import { recordMatch } from './recorded-match';
import { corridor } from './scriptbot';

/** Two bots in a corridor. They give these replies in turn, the first bot first, and then pass. */
export function scriptedMatch(row: string, lines: string[], rounds = 3): Playback {
  const setup = { seats: 2, map: corridor(row), seed: '1', settings: { rounds, order: '12' } };
  const { replay } = recordMatch(scriptbotRules, setup, (_state, _seat, step) => ({
    kind: 'lines',
    lines: [lines[step] ?? 'PASS'],
  }));
  return new Playback(replay);
}
