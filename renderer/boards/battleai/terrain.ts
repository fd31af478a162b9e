import { range } from '@shared/collections';
import { isOpenTo } from '@shared/games/battleai/production';
import { columns, mine, seats, side, squareName, wall } from '@shared/games/battleai/squares';
import { type Cell, cellsHolding, type Grid, tileAt } from '@shared/maps/grid';
import { boxAround, drawAt, fillDisc, fillGlow, fillRounded, strokePath } from '../pen';
import { colors } from './palette';
import { paintBadge } from './pieces';
import { fillPath, label, type Stage } from './stage';

/** Squares, walls and the frame, which is `margin` wide and names the rows and columns. */
export function paintTerrain(stage: Stage, board: Grid, margin: number, isNamed: boolean): void {
  const { pen, palette } = stage;
  const [middle, span] = [(side - 1) / 2, side + 2 * margin];
  fillRounded(pen, palette.frame, boxAround(middle, middle, span, span), 0.16);
  for (const cell of range(side).flatMap((y) => range(side).map((x) => ({ x, y })))) {
    drawAt(pen, cell, 1, () => {
      const shade = palette.squares[(cell.x + cell.y) % 2 === 0 ? 0 : 1];
      fillRounded(pen, shade, boxAround(0, 0, 0.96, 0.96), 0.08);
      if (tileAt(board, cell) === wall) paintWall(stage);
      else if (isNamed)
        label(stage, squareName(cell), { x: -0.36, y: -0.39 }, 0.1, palette.squareName);
    });
  }
  if (!isNamed) return;
  for (const edge of [-0.5 - margin / 2, side - 0.5 + margin / 2]) {
    for (const index of range(side)) {
      label(stage, columns.charAt(index), { x: index, y: edge }, 0.17, palette.heading);
      label(stage, String(index + 1), { x: edge, y: index }, 0.17, palette.heading);
    }
  }
}

export function paintWall({ pen, palette }: Stage): void {
  fillRounded(pen, palette.wallFace, boxAround(0, 0, 0.96, 0.96), 0.08);
  fillRounded(pen, palette.wallEdge, boxAround(0, -0.07, 0.96, 0.82), 0.08);
  fillRounded(pen, palette.wallTop, boxAround(0, -0.06, 0.96, 0.8), 0.08);
  const mortar = 'M-.46 -.2H.46M-.46 .07H.46M0 -.44V-.2M-.24 -.2V.07M.24 -.2V.07M0 .07V.33';
  strokePath(pen, palette.wallFace, 0.022, new Path2D(mortar));
}

/** A mine glows while anyone can work it. Its badges show who can. */
export function paintMines(stage: Stage, board: Grid, isNamed: boolean): void {
  for (const cell of cellsHolding(board, mine)) {
    drawAt(stage.pen, cell, 1, () => paintMine(stage, board, cell, isNamed));
  }
}

export function paintMine(stage: Stage, board: Grid, cell: Cell, isNamed: boolean): void {
  const { pen, palette } = stage;
  const openTo = seats.filter((seat) => isOpenTo(board, cell, seat));
  const isOpen = openTo.length > 0;
  const [light, dark] = isOpen ? [colors.ore, '#1fa971'] : [colors.steel, colors.gunmetal];
  if (isOpen) fillGlow(pen, colors.ore, 0.4, 0.48);
  fillDisc(pen, palette.wallTop, 0, 0.14, 0.33, 0.5);
  fillDisc(pen, palette.pit, 0, 0.13, 0.28, 0.46);
  const crystals = [
    { x: -0.09, tilt: -0.5, size: 0.36 },
    { x: 0.1, tilt: 0.45, size: 0.41 },
    { x: 0, tilt: -0.04, size: 0.55 },
  ];
  for (const { x, tilt, size } of crystals) {
    drawAt(pen, { x, y: 0.2 }, size, () => {
      pen.rotate(tilt);
      fillPath(stage, light, 'M-.1 0L-.2 -.72L0 -1L.2 -.72L.1 0Z');
      fillPath(stage, dark, 'M0 0L.03 -.66L0 -1L.2 -.72L.1 0Z');
      fillPath(stage, '#ffffff99', 'M-.2 -.72L0 -1L.03 -.66Z');
    });
  }
  if (!isNamed) return;
  for (const seat of seats) {
    drawAt(pen, { x: seat === 0 ? -0.34 : 0.34, y: 0.35 }, 0.095, () => {
      const isShut = !openTo.includes(seat);
      if (isShut) pen.globalAlpha *= 0.3;
      paintBadge(stage, seat);
      pen.globalAlpha = 1;
      if (isShut) strokePath(pen, colors.damage, 0.3, new Path2D('M-.9 .9L.9 -.9'));
    });
  }
}
