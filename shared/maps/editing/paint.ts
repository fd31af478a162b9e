import { type Cell, cellsHolding, type Grid, gridSize, tileAt } from '../grid';
import type { MapPalette } from '../palette';
import { mirrorsOf, type Placement, type Symmetry, withImages } from './symmetry';

/** What every edit goes by. */
export interface Easel {
  readonly palette: MapPalette;
  readonly symmetry: Symmetry;
}

/** Paints one tile on cells of the grid, and on their images. */
export function paintCells(grid: Grid, cells: readonly Cell[], tile: string, easel: Easel): Grid {
  if (easel.palette.seatTiles.some((tiles) => tiles.includes(tile))) {
    return place(
      grid,
      cells.map(({ x, y }) => ({ x, y, tile })),
      easel,
    );
  }
  // A fill may cover the whole map, and has no need to ask whose each image is.
  return rewrite(grid, (put) => {
    for (const cell of cells) put(cell, tile);
    for (const mirror of mirrorsOf(gridSize(grid), easel.symmetry)) {
      for (const cell of cells) put(mirror(cell), tile);
    }
  });
}

/**
 * Puts down tiles and their images. Where the two overlap, the tiles themselves win.
 * A tile that a map has one of ends up only where it was put last.
 */
export function place(grid: Grid, tiles: readonly Placement[], easel: Easel): Grid {
  const { palette, symmetry } = easel;
  const size = gridSize(grid);
  const seatTiles = palette.seatTiles.join('');
  const mirrors = mirrorsOf(size, symmetry);
  const onMap = tiles.filter((cell) => tileAt(grid, cell) !== undefined);
  const singles = new Map<string, Cell>();
  const placed = rewrite(grid, (put) => {
    const note = (placement: Placement) => {
      put(placement, placement.tile);
      if (palette.singleTiles.includes(placement.tile)) singles.set(placement.tile, placement);
    };
    for (const placement of onMap) {
      if (!seatTiles.includes(placement.tile)) {
        for (const mirror of mirrors) put(mirror(placement), placement.tile);
        continue;
      }
      for (const image of withImages(placement, size, symmetry, palette)) note(image);
    }
    for (const placement of onMap) note(placement);
  });
  return rewrite(placed, (put) => {
    for (const [tile, kept] of singles) {
      if (tileAt(placed, kept) !== tile) continue;
      for (const cell of cellsHolding(placed, tile)) put(cell, palette.ground);
      put(kept, tile);
    }
  });
}

/** Untouched rows are shared with the grid before, which keeps a long history small. */
function rewrite(grid: Grid, edit: (put: (cell: Cell, tile: string) => void) => void): Grid {
  const rows = grid.map((): string[] | undefined => undefined);
  edit(({ x, y }, tile) => {
    const row = (rows[y] ??= grid[y]?.split(''));
    if (row && x >= 0 && x < row.length) row[x] = tile;
  });
  return grid.map((row, y) => rows[y]?.join('') ?? row);
}

export function isSameGrid(first: Grid, second: Grid): boolean {
  return first.length === second.length && first.every((row, y) => row === second[y]);
}
