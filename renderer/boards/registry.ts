import { valueFor } from '@shared/collections';
import type { Board } from './board';
import { scriptbotBoard } from './scriptbot';

const boards = new Map<string, Board>([['scriptbot', scriptbotBoard]]);

export function findBoard(game: string): Board {
  return valueFor(boards, game);
}
