import { range } from '@shared/collections';
import { columns, side, squareName, wall } from '@shared/games/battleai/squares';
import { type Grid, tileAt } from '@shared/maps/grid';
import { boxAround, drawAt, fillRounded, label, strokePath } from '../pen';
import type { Stage } from './stage';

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
  strokePath(pen, palette.wallFace, 0.022, mortar);
}
