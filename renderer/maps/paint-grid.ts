import { type Grid, gridSize, tileAt } from '@shared/maps/grid';
import type { Surface } from '../boards/board';
import { createLayer } from '../boards/pen';
import { findBoard } from '../boards/registry';

/** Below this many pixels, a cell is a plain square. */
const smallestDetailedCell = 8;

/** A map as the designer shows it, which needs no rules and so works for a draft too. */
export function paintGrid(
  game: string,
  grid: Grid,
  pixels: number,
  scheme: Surface['scheme'],
): OffscreenCanvas {
  const art = findBoard(game).tiles;
  if (!art) throw new Error(`The board of ${game} cannot draw tiles.`);
  const { width, height } = gridSize(grid);
  const { fontFamily } = getComputedStyle(document.body);
  return createLayer(width * pixels, height * pixels, (pen) => {
    for (const [y, row] of grid.entries()) {
      for (const [x, tile] of row.split('').entries()) {
        pen.save();
        pen.setTransform(pixels, 0, 0, pixels, x * pixels, y * pixels);
        if (pixels < smallestDetailedCell) {
          pen.fillStyle = art.colorOf(tile, scheme);
          pen.fillRect(0, 0, 1, 1);
        } else {
          const neighbours = {
            north: tileAt(grid, { x, y: y - 1 }),
            east: tileAt(grid, { x: x + 1, y }),
            south: tileAt(grid, { x, y: y + 1 }),
            west: tileAt(grid, { x: x - 1, y }),
          };
          const isEven = (x + y) % 2 === 0;
          art.paint(pen, { tile, neighbours, isEven, pixels, scheme, fontFamily });
        }
        pen.restore();
      }
    }
  });
}

/** The whole number of pixels to a cell that brings the longer side nearest to `side`. */
export function cellPixelsFor(grid: Grid, side: number): number {
  const { width, height } = gridSize(grid);
  return Math.max(1, Math.round(side / Math.max(width, height, 1)));
}
