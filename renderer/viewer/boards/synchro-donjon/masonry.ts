import { itemAt } from '@shared/collections';
import { columns, firstExit, placeOf, rows, wall } from '@shared/games/synchro-donjon/tiles';
import { gridArea } from '../kit/projection';
import type { Stage } from '../kit/stage';
import { noise } from '../motion';
import { boxAround, clipRounded, drawAt, fillGlow, fillPath, fillRounded, type Pen } from '../pen';
import { paintLivery } from './figures';
import { colors, liveries, type Palette } from './palette';

/** Two courses of a wall's top, as the left edge and the width of each brick. */
const courses = [
  [
    [-0.5, 0.62],
    [0.12, 0.38],
  ],
  [
    [-0.5, 0.38],
    [-0.12, 0.62],
  ],
] as const;

export const dungeonArea = gridArea(columns, rows);

/** A board's floor, walls and exits. Boards share most of them, so only the rest is painted again. */
export function paintMasonry(stage: Stage<Palette>, tiles: readonly number[]): void {
  const looks = tiles.map((_, cell) => lookOf(tiles, cell));
  stage.layers.tiles(stage.pen, dungeonArea, looks, (pen, cells) => {
    // Clipping is slow, and the corners are painted only the first time.
    if (cells.length === tiles.length) clipRounded(pen, dungeonArea, 0.2);
    paintCells(pen, stage.palette, tiles, cells);
  });
}

function lookOf(tiles: readonly number[], cell: number) {
  if (tiles[cell] === wall) return tiles[cell + columns] === wall ? 'top' : 'face';
  return tiles[cell - columns] === wall ? 'shade' : 'floor';
}

function paintCells(
  pen: Pen,
  palette: Palette,
  tiles: readonly number[],
  cells: readonly number[],
): void {
  const painted = new Path2D();
  for (const cell of cells) {
    const look = lookOf(tiles, cell);
    const place = placeOf(cell);
    drawAt(pen, place, 1, () => {
      if (tiles[cell] === wall) paintWall(pen, palette, cell, look === 'face');
      else paintFloor(pen, palette, look === 'shade');
    });
    painted.rect(place.x - 0.5, place.y - 0.5, 1, 1);
  }
  // The exits' light falls on their neighbours, and must not fall twice on those that were kept.
  pen.clip(painted);
  for (const [cell, tile] of tiles.entries()) {
    if (tile >= firstExit)
      drawAt(pen, placeOf(cell), 1, () => paintExit(pen, tile - firstExit, cell));
  }
}

function paintFloor(pen: Pen, palette: Palette, isUnderWall: boolean): void {
  fillRounded(pen, palette.floor, boxAround(0, 0, 1, 1), 0);
  fillRounded(pen, palette.flagstone, boxAround(0, 0, 0.94, 0.94), 0.08);
  if (isUnderWall) fillRounded(pen, palette.shadow, boxAround(0, -0.43, 1, 0.14), 0);
}

function paintWall(pen: Pen, palette: Palette, cell: number, showsFace: boolean): void {
  fillRounded(pen, palette.mortar, boxAround(0, 0, 1, 1), 0);
  for (const [course, bricks] of courses.entries()) {
    for (const [left, width] of bricks) {
      const shade = Math.floor(noise(cell, left + course) * palette.bricks.length);
      const box = { x: left + 0.02, y: course / 2 - 0.48, width: width - 0.04, height: 0.46 };
      fillRounded(pen, itemAt(palette.bricks, shade), box, 0.05);
    }
  }
  if (showsFace) fillRounded(pen, palette.wallFace, boxAround(0, 0.42, 1, 0.16), 0);
}

function paintExit(pen: Pen, hero: number, cell: number): void {
  const { color } = itemAt(liveries, hero);
  const inwards = placeOf(cell).x === 0 ? 1 : -1;
  drawAt(pen, { x: 0.2 * inwards, y: 0 }, 1, () => fillGlow(pen, color, 0.45, 1));
  fillPath(pen, color, 'M-.44 .48V-.04A.44 .44 0 0 1 .44 -.04V.48Z');
  fillPath(pen, colors.ink, 'M-.34 .48V-.04A.34 .34 0 0 1 .34 -.04V.48Z');
  paintLivery(pen, hero, { x: 0, y: 0.1 }, 0.22);
}
