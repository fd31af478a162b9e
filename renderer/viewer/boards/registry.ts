import { valueFor } from '@shared/collections';
import type { Game, Pack } from '@shared/games/game';
import { battleaiBoard } from './battleai';
import type { Board } from './board';
import { packBoard } from './pack';
import { scriptbotBoard } from './scriptbot';
import { spiderAttackBoard } from './spider-attack';
import { synchroDonjonBoard } from './synchro-donjon';

const boards = new Map<string, Board>([
  ['scriptbot', scriptbotBoard],
  ['battleai', battleaiBoard],
  ['spider-attack', spiderAttackBoard],
  ['synchro-donjon', synchroDonjonBoard],
]);

/** Kept while in use, as every copy of a game's description must give the same board. */
const packBoards = new Map<string, WeakRef<Board>>();

export function findBoard(game: Game): Board {
  return game.pack ? boardOfPack(game, game.pack) : valueFor(boards, game.id);
}

function boardOfPack(game: Game, pack: Pack): Board {
  // A replay holds only some of its pack's pictures.
  const key = [pack.hash, ...Object.keys(pack.pictures)].join('\n');
  const board: Board = packBoards.get(key)?.deref() ?? packBoard(game, pack);
  packBoards.set(key, new WeakRef(board));
  return board;
}
