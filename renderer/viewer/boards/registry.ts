import { valueFor } from '@shared/collections';
import { battleaiBoard } from './battleai';
import type { Board } from './board';
import { scriptbotBoard } from './scriptbot';
import { spiderAttackBoard } from './spider-attack';
import { synchroDonjonBoard } from './synchro-donjon';

const boards = new Map<string, Board>([
  ['scriptbot', scriptbotBoard],
  ['battleai', battleaiBoard],
  ['spider-attack', spiderAttackBoard],
  ['synchro-donjon', synchroDonjonBoard],
]);

export function findBoard(game: string): Board {
  return valueFor(boards, game);
}
