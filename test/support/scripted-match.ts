import { scriptbotRules } from '@shared/games/scriptbot';
import { Playback } from '@shared/replay/playback';
import { recordMatch } from './recorded-match';
import { corridor } from './scriptbot';

/** Bots in a corridor. They give these replies in turn, the first bot first, and then pass. */
export function scriptedMatch(row: string, lines: string[], rounds = 3): Playback {
  const order = row.match(/\d/g)!.toSorted().join('');
  const setup = { seats: order.length, map: corridor(row), seed: '1', settings: { rounds, order } };
  const { replay } = recordMatch(scriptbotRules, setup, (_state, _seat, step) => ({
    kind: 'lines',
    lines: [lines[step] ?? 'PASS'],
  }));
  return new Playback(replay);
}
