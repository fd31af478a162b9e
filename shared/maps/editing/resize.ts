import { type Cell, type Grid, gridSize, type Size, tileAt } from '../grid';
import { blankMap, type MapPalette } from '../palette';
import { isWithin, outlineOf } from './shapes';

/**
 * Keeps the drawing, at an anchor that runs from 0 (left, top) to 1 (right, bottom).
 * A whole outer wall moves to the new edge, so that an enclosed map stays enclosed.
 */
export function resized(grid: Grid, size: Size, anchor: Cell, palette: MapPalette): Grid {
  const before = gridSize(grid);
  const isWalled = outlineOf({ x: 0, y: 0, ...before }).every(
    (cell) => tileAt(grid, cell) === palette.border,
  );
  const rim = isWalled ? 1 : 0;
  const inside = ({ width, height }: Size) => ({
    x: rim,
    y: rim,
    width: width - 2 * rim,
    height: height - 2 * rim,
  });
  const [source, target] = [inside(before), inside(size)];
  const across = Math.trunc((size.width - before.width) * anchor.x);
  const down = Math.trunc((size.height - before.height) * anchor.y);
  return blankMap(isWalled ? palette : { ...palette, border: null }, size).map((row, y) =>
    row.replace(/./g, (blank, x: number) => {
      const from = { x: x - across, y: y - down };
      const isKept = isWithin(from, source) && isWithin({ x, y }, target);
      return (isKept && tileAt(grid, from)) || blank;
    }),
  );
}
