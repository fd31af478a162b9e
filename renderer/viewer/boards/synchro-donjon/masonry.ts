import { itemAt, range } from '@shared/collections';
import { columns, firstExit, placeOf, rows, wall } from '@shared/games/synchro-donjon/tiles';
import { noise } from '../motion';
import { boxAround, createLayer, drawAt, fillGlow, fillPath, fillRounded, type Pen } from '../pen';
import { paintEmblem } from './figures';
import { colors, liveries, type Palette } from './palette';
import { drawOn, type Stage } from './stage';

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

/** What never changes on a board: its floor, walls and exits. */
export class Masonry {
  readonly layer: OffscreenCanvas;
  readonly cell: number;
  readonly palette: Palette;

  constructor(
    stage: Stage,
    private tiles: readonly number[],
  ) {
    const { cell: size, palette } = stage;
    this.cell = size;
    this.palette = palette;
    this.layer = createLayer(columns * size, rows * size, (pen) => {
      pen.save();
      pen.beginPath();
      pen.roundRect(0, 0, columns * size, rows * size, 0.2 * size);
      pen.clip();
      paintCells({ ...stage, pen }, tiles, range(tiles.length));
      pen.restore();
    });
  }

  /** Boards share their outer wall and most of their floor, so only the rest is painted again. */
  changeTo(stage: Stage, tiles: readonly number[]): void {
    const pen = this.layer.getContext('2d');
    if (!pen || tiles === this.tiles) return;
    const changed = range(tiles.length).filter(
      (cell) => lookOf(tiles, cell) !== lookOf(this.tiles, cell),
    );
    this.tiles = tiles;
    if (changed.length > 0) paintCells({ ...stage, pen }, tiles, changed);
  }
}

function lookOf(tiles: readonly number[], cell: number) {
  if (tiles[cell] === wall) return tiles[cell + columns] === wall ? 'top' : 'face';
  return tiles[cell - columns] === wall ? 'shade' : 'floor';
}

function paintCells(stage: Stage, tiles: readonly number[], cells: readonly number[]): void {
  const { pen, palette, cell: size } = stage;
  const layer = { ...stage, origin: { x: 0, y: 0 } };
  const painted = new Path2D();
  for (const cell of cells) {
    const look = lookOf(tiles, cell);
    drawOn(layer, cell, () => {
      if (tiles[cell] === wall) paintWall(pen, palette, cell, look === 'face');
      else paintFloor(pen, palette, look === 'shade');
    });
    const { x, y } = placeOf(cell);
    painted.rect(x * size, y * size, size, size);
  }
  // The exits' light falls on their neighbours, and must not fall twice on those that were kept.
  pen.save();
  pen.clip(painted);
  for (const [cell, tile] of tiles.entries()) {
    if (tile >= firstExit) drawOn(layer, cell, () => paintExit(pen, tile - firstExit, cell));
  }
  pen.restore();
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
  paintEmblem(pen, hero, { x: 0, y: 0.1 }, 0.22);
}
