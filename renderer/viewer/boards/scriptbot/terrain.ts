import { floor, trap, wall } from '@shared/games/scriptbot/tiles';
import { type Cell, cellsHolding, type Grid, gridWidth, tileAt } from '@shared/maps/grid';
import { gridArea, smallestDetailedCell } from '../kit/projection';
import type { Stage } from '../kit/stage';
import { noise } from '../motion';
import {
  boxAround,
  type Box,
  clipRounded,
  createLayer,
  drawAt,
  fillDisc,
  fillGlow,
  fillPath,
  fillRounded,
  type Pen,
  withOpacity,
} from '../pen';
import { colors, type Palette } from './palette';

/** The share of a wall's cell that shows its front, where nothing stands before it. */
const faceHeight = 0.34;

export function arenaOf(terrain: Grid): Box {
  return gridArea(gridWidth(terrain), terrain.length);
}

/** Everything that never moves. */
export function paintTerrain(stage: Stage<Palette>, terrain: Grid): void {
  const { palette } = stage;
  const cell = stage.layers.scale;
  const arena = arenaOf(terrain);
  stage.layers.ground(stage.pen, arena, terrain, (pen) => {
    clipRounded(pen, arena, 0.35);
    pen.fillStyle = palette.floor;
    pen.fill();
    // A tile is drawn from its corner, as in the designer.
    pen.translate(arena.x, arena.y);
    const [walls, traps] = [cellsHolding(terrain, wall), cellsHolding(terrain, trap)];
    if (cell < smallestDetailedCell) {
      fillCells(pen, colors.ember, traps, cell);
      fillCells(pen, palette.wallTop, walls, cell);
      return;
    }

    const hairline = hairlineOf(cell);
    for (const place of cellsHolding(terrain, floor + trap)) {
      drawAt(pen, place, 1, () => {
        paintPlate(pen, palette, (place.x + place.y) % 2 === 0, hairline);
        paintWear(pen, palette, place);
      });
    }
    paintShadows(pen, palette, walls, cell);
    paintTraps(pen, palette, traps, cell);
    for (const { x, y } of walls) {
      const isOpen = (east: number, south: number) =>
        tileAt(terrain, { x: x + east, y: y + south }) !== wall;
      drawAt(pen, { x, y }, 1, () => paintWall(pen, palette, isOpen, hairline));
    }
  });
}

/** The thinnest line for a cell of so many pixels, as a share of the cell. */
export function hairlineOf(pixels: number): number {
  return Math.max(1, Math.round(pixels / 32)) / pixels;
}

/** Snaps each cell to whole pixels, or seams would show between them. */
function fillCells(pen: Pen, color: string, cells: readonly Cell[], size: number): void {
  const snap = (edge: number) => Math.round(edge * size) / size;
  pen.fillStyle = color;
  for (const { x, y } of cells) {
    pen.fillRect(snap(x), snap(y), snap(x + 1) - snap(x), snap(y + 1) - snap(y));
  }
}

export function paintPlate(pen: Pen, palette: Palette, isEven: boolean, hairline: number): void {
  pen.fillStyle = isEven ? palette.floorPlate : palette.floor;
  pen.fillRect(0, 0, 1, 1);
  pen.fillStyle = palette.floorSeam;
  pen.fillRect(0, 0, 1, hairline);
  pen.fillRect(0, 0, hairline, 1);
}

/** A vent or rivets, on a few plates. */
function paintWear(pen: Pen, palette: Palette, { x, y }: Cell): void {
  const wear = noise(x, y);
  pen.fillStyle = palette.floorDetail;
  if (wear < 0.035) {
    for (const slat of [0.33, 0.48, 0.63]) pen.fillRect(0.28, slat, 0.46, 0.06);
  } else if (wear < 0.14) {
    for (const across of [0.2, 0.82]) {
      for (const down of [0.2, 0.82]) fillDisc(pen, palette.floorDetail, across, down, 0.04);
    }
  }
}

/** The light is in the north-west. Overlapping shadows make one, as they are a layer apart. */
function paintShadows(pen: Pen, palette: Palette, walls: readonly Cell[], cell: number): void {
  const silhouette = createLayer(pen.canvas.width, pen.canvas.height, (stencil) => {
    stencil.scale(cell, cell);
    fillCells(stencil, palette.shadow, walls, cell);
  });
  pen.save();
  pen.resetTransform();
  pen.globalAlpha = palette.shadowOpacity;
  pen.drawImage(silhouette, 0.12 * cell, 0.16 * cell);
  pen.filter = `blur(${0.22 * cell}px)`;
  pen.globalAlpha = 1.6 * palette.shadowOpacity;
  pen.drawImage(silhouette, 0.14 * cell, 0.24 * cell);
  pen.restore();
}

function paintTraps(pen: Pen, palette: Palette, traps: readonly Cell[], cell: number): void {
  const stampAll = (span: number, draw: (stamp: Pen) => void) => {
    const size = span * cell;
    const image = createLayer(size, size, (stamp) => {
      drawAt(stamp, { x: size / 2, y: size / 2 }, cell, () => draw(stamp));
    });
    const margin = (span - 1) / 2;
    for (const { x, y } of traps) pen.drawImage(image, x - margin, y - margin, span, span);
  };
  stampAll(3, (stamp) => fillGlow(stamp, colors.ember, palette.trapGlowOpacity, 1.3));
  stampAll(1, (stamp) => paintPit(stamp, palette));
}

/** A furnace with a ring of teeth. */
export function paintPit(pen: Pen, palette: Palette): void {
  fillRounded(pen, palette.trapRim, boxAround(0, 0, 0.96, 0.96), 0.16);
  fillRounded(pen, colors.pit, boxAround(0, 0, 0.84, 0.84), 0.12);
  fillGlow(pen, colors.ember, 0.85, 0.42);
  fillGlow(pen, colors.spark, 0.5, 0.12);
  const tooth = new Path2D('M-.085 -.42L0 -.19L.085 -.42Z');
  const shade = new Path2D('M0 -.42V-.19L.085 -.42Z');
  for (let index = 0; index < 8; index++) {
    pen.save();
    pen.rotate((index * Math.PI) / 4);
    if (index % 2 === 1) pen.translate(0, -0.06);
    fillPath(pen, '#a88f98', tooth);
    fillPath(pen, '#634450', shade);
    pen.restore();
  }
}

export function paintWall(
  pen: Pen,
  palette: Palette,
  isOpen: (east: number, south: number) => boolean,
  hairline: number,
): void {
  const top = isOpen(0, 1) ? 1 - faceHeight : 1;
  pen.fillStyle = palette.wallTop;
  pen.fillRect(0, 0, 1, 1);
  fillRounded(pen, palette.wallPanel, boxAround(0.5, top / 2, 0.76, top - 0.24), 0.08);

  if (isOpen(0, 1)) {
    pen.fillStyle = palette.wallFace;
    pen.fillRect(0, top, 1, faceHeight);
    pen.fillStyle = withOpacity(colors.ink, 0.28);
    pen.fillRect(0, 0.92, 1, 0.08);
    pen.fillRect(0, top, hairline, faceHeight);
    pen.fillStyle = withOpacity(palette.wallEdge, 0.5);
    pen.fillRect(0, top - hairline, 1, hairline);
  }
  pen.fillStyle = palette.wallEdge;
  if (isOpen(0, -1)) pen.fillRect(0, 0, 1, hairline);
  if (isOpen(-1, 0)) pen.fillRect(0, 0, hairline, top);
  pen.fillStyle = palette.wallFace;
  if (isOpen(1, 0)) pen.fillRect(1 - 2 * hairline, 0, 2 * hairline, top);
}
