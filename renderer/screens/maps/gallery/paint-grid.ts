import type { Game } from '@shared/games/game';
import { type Grid, gridSize } from '@shared/maps/grid';
import type { Surface } from '@renderer/viewer/boards/board';
import { createLayer } from '@renderer/viewer/boards/pen';
import { findBoard } from '@renderer/viewer/boards/registry';
import { Sprites } from '../designer/sprites';
import { TerrainLayer } from '../designer/terrain-layer';

/** A map as the designer shows it, which needs no rules and so works for a draft too. */
export async function paintGrid(
  game: Game,
  grid: Grid,
  pixels: number,
  scheme: Surface['scheme'],
): Promise<OffscreenCanvas> {
  const board = findBoard(game);
  await board.loadPictures?.();
  const art = board.tiles;
  if (!art) throw new Error(`The board of ${game.name} cannot draw tiles.`);
  const { width, height } = gridSize(grid);
  const { fontFamily } = getComputedStyle(document.body);
  const sprites = new Sprites(art, { scheme, fontFamily });
  return createLayer(width * pixels, height * pixels, (pen) =>
    new TerrainLayer(pen, sprites).paint(grid, { x: 0, y: 0, cell: pixels }),
  );
}

/** The whole number of pixels to a cell that brings the longer side nearest to `side`. */
export function cellPixelsFor(grid: Grid, side: number): number {
  const { width, height } = gridSize(grid);
  return Math.max(1, Math.round(side / Math.max(width, height, 1)));
}
