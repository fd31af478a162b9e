import { range } from '@shared/collections';
import { columns, side, squareName, wall } from '@shared/games/battleai/squares';
import { cellsHolding, type Grid, tileAt } from '@shared/maps/grid';
import type { Easel, Stage } from '../kit/stage';
import { type Box, boxAround, drawAt, fillRounded, label, strokePath } from '../pen';
import type { Palette } from './palette';

/** Round the board, in squares. A match has the names of the rows and columns there. */
const margins = { match: 0.28, map: 0.06 };

export function frameOf(isMatch: boolean): Box {
  const [middle, span] = [(side - 1) / 2, side + 2 * (isMatch ? margins.match : margins.map)];
  return boxAround(middle, middle, span, span);
}

/** Squares, walls and the frame. */
export function paintTerrain(stage: Stage<Palette>, board: Grid): void {
  const isMatch = stage.names !== null;
  const walls = JSON.stringify(cellsHolding(board, wall));
  stage.layers.ground(stage.pen, frameOf(isMatch), walls, (pen) =>
    paintSquares({ ...stage, pen }, board, isMatch),
  );
}

function paintSquares(easel: Easel<Palette>, board: Grid, isNamed: boolean): void {
  const { pen, palette } = easel;
  fillRounded(pen, palette.frame, frameOf(isNamed), 0.16);
  for (const cell of range(side).flatMap((y) => range(side).map((x) => ({ x, y })))) {
    drawAt(pen, cell, 1, () => {
      const shade = palette.squares[(cell.x + cell.y) % 2 === 0 ? 0 : 1];
      fillRounded(pen, shade, boxAround(0, 0, 0.96, 0.96), 0.08);
      if (tileAt(board, cell) === wall) paintWall(easel);
      else if (isNamed)
        label(easel, squareName(cell), { x: -0.36, y: -0.39 }, 0.1, palette.squareName);
    });
  }
  if (!isNamed) return;
  for (const edge of [-0.5 - margins.match / 2, side - 0.5 + margins.match / 2]) {
    for (const index of range(side)) {
      label(easel, columns.charAt(index), { x: index, y: edge }, 0.17, palette.heading);
      label(easel, String(index + 1), { x: edge, y: index }, 0.17, palette.heading);
    }
  }
}

export function paintWall({ pen, palette }: Easel<Palette>): void {
  fillRounded(pen, palette.wallFace, boxAround(0, 0, 0.96, 0.96), 0.08);
  fillRounded(pen, palette.wallEdge, boxAround(0, -0.07, 0.96, 0.82), 0.08);
  fillRounded(pen, palette.wallTop, boxAround(0, -0.06, 0.96, 0.8), 0.08);
  const mortar = 'M-.46 -.2H.46M-.46 .07H.46M0 -.44V-.2M-.24 -.2V.07M.24 -.2V.07M0 .07V.33';
  strokePath(pen, palette.wallFace, 0.022, mortar);
}
