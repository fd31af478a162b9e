import type { Game } from '@shared/games/game';
import { useEffect, useState } from 'react';
import type { Board, TileArt } from './board';
import { findBoard } from './registry';

/** A new object once the game's pictures have loaded, so that whatever uses it paints again. */
export function useTileArt(game: Game): TileArt | undefined {
  const board = findBoard(game);
  const [loaded, setLoaded] = useState<{ board: Board; art: TileArt | undefined } | null>(null);
  useEffect(() => {
    const { tiles } = board;
    void board.loadPictures?.().then(() => setLoaded({ board, art: tiles && { ...tiles } }));
  }, [board]);
  return loaded?.board === board ? loaded.art : board.tiles;
}
