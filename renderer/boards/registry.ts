import { valueFor } from '@shared/collections';
import type { Board } from './board';
import { scriptbotBoard } from './scriptbot';
import { synchroDonjonBoard } from './synchro-donjon';

const boards = new Map<string, Board>([
  ['scriptbot', scriptbotBoard],
  ['synchro-donjon', synchroDonjonBoard],
]);

export function findBoard(game: string): Board {
  return valueFor(boards, game);
}
