import { itemAt } from '@shared/collections';
import { isWithin } from '@shared/maps/editing/shapes';
import { imagesOf, type Symmetry } from '@shared/maps/editing/symmetry';
import { type Cell, cellsHolding, gridSize, type Size, tileAt } from '@shared/maps/grid';
import type { MapProblem } from '@shared/maps/map-format';
import {
  type Box,
  createLayer,
  drawAt,
  type Pen,
  withOpacity,
  write,
} from '@renderer/viewer/boards/pen';
import { seatInk, seatStyle } from '@renderer/viewer/boards/seats';
import { spreadBadges } from '@renderer/viewer/boards/spread-badges';
import type { Editor } from './editor';
import { paintFlat } from './paint-flat';
import type { Sprites } from './sprites';
import { boxOf, smallestPicture, type View, visibleArea } from './view';

export interface Sheet {
  readonly pen: Pen;
  readonly view: View;
  readonly pixelRatio: number;
  readonly fontFamily: string;
}

const accent = '#ffc43a';
const problemColors = { error: '#ff4d5e', warning: '#ff9f1a' };
const mostRings = 12;

/** Everything that is drawn over the tiles. */
export function paintMarks(
  sheet: Sheet,
  editor: Editor,
  sprites: Sprites,
  hasCursor: boolean,
): void {
  const { grid, selection } = editor.drawing;
  const { symmetry, cursor, tool } = editor.state;
  const size = gridSize(grid);
  const problems = editor.problemsOf(grid);
  // First, as the stripes fall on all that is already drawn.
  for (const { cells, becomes } of problems) {
    if (becomes) paintComing(sheet, cells, size, sprites.colorOf(becomes));
  }
  paintGuides(sheet, size, symmetry);
  if (sheet.view.cell < smallestPicture) paintSeatBadges(sheet, editor);
  for (const problem of problems) if (!problem.becomes) paintProblem(sheet, problem, size);
  if (selection) {
    const box = boxOf(sheet.view, selection.area);
    sheet.pen.fillStyle = withOpacity(accent, 0.14);
    sheet.pen.fillRect(box.x, box.y, box.width, box.height);
    frame(sheet, box, '#ffffff', true);
  }
  if (!hasCursor) return;
  const isMirrored = tool !== 'select' && tool !== 'picker';
  for (const [index, cell] of imagesOf(cursor, size, isMirrored ? symmetry : 'none').entries()) {
    frame(sheet, boxOf(sheet.view, cell), accent, index > 0);
  }
}

/** Edged in ink, so that it shows on any tile. */
function frame({ pen, pixelRatio }: Sheet, box: Box, color: string, isDashed: boolean): void {
  const trace = (paint: string, width: number) => {
    pen.strokeStyle = paint;
    pen.lineWidth = width * pixelRatio;
    pen.strokeRect(box.x, box.y, box.width, box.height);
  };
  trace(withOpacity(seatInk, 0.7), 4);
  pen.setLineDash(isDashed ? [4 * pixelRatio, 3 * pixelRatio] : []);
  trace(color, 2);
  pen.setLineDash([]);
}

function paintGuides({ pen, view, pixelRatio }: Sheet, size: Size, symmetry: Symmetry): void {
  const { x, y, width, height } = boxOf(view, { x: 0, y: 0, ...size });
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  pen.beginPath();
  if (symmetry === 'left-right' || symmetry === 'both-ways' || symmetry === 'quarter-turn') {
    pen.moveTo(middleX, y);
    pen.lineTo(middleX, y + height);
  }
  if (symmetry === 'top-bottom' || symmetry === 'both-ways' || symmetry === 'quarter-turn') {
    pen.moveTo(x, middleY);
    pen.lineTo(x + width, middleY);
  }
  if (symmetry === 'half-turn' || symmetry === 'quarter-turn') {
    pen.moveTo(middleX + 10 * pixelRatio, middleY);
    pen.arc(middleX, middleY, 10 * pixelRatio, 0, 2 * Math.PI);
  }
  pen.strokeStyle = '#e0a010c0';
  pen.lineWidth = 1.5 * pixelRatio;
  pen.setLineDash([6 * pixelRatio, 5 * pixelRatio]);
  pen.stroke();
  pen.setLineDash([]);
}

function middleOf(view: View, { x, y }: Cell): Cell {
  return { x: view.x + (x + 0.5) * view.cell, y: view.y + (y + 0.5) * view.cell };
}

/** Starts would be lost among cells this small. */
function paintSeatBadges({ pen, view, pixelRatio, fontFamily }: Sheet, editor: Editor): void {
  const { grid } = editor.drawing;
  const { singleTiles } = editor.format.palette;
  const starts = cellsHolding(grid, singleTiles).slice(0, mostRings);
  const places = spreadBadges(
    starts.map((cell) => middleOf(view, cell)),
    20 * pixelRatio,
    boxOf(view, { x: 0, y: 0, ...gridSize(grid) }),
  );
  for (const [index, cell] of starts.entries()) {
    const { color, outline, number } = seatStyle(singleTiles.indexOf(tileAt(grid, cell) ?? ''));
    drawAt(pen, itemAt(places, index), 9 * pixelRatio, () => {
      pen.fillStyle = color;
      pen.fill(new Path2D(outline));
      write(pen, String(number), { x: 0, y: 0 }, { size: 1.2, family: fontFamily, color: seatInk });
    });
  }
}

/** Cells that saving will change: striped in their new colour, so that the old tile still shows. */
function paintComing(sheet: Sheet, cells: readonly Cell[], size: Size, color: string): void {
  const { pen, view, pixelRatio } = sheet;
  const isComing = new Uint8Array(size.width * size.height);
  for (const { x, y } of cells) isComing[y * size.width + x] = 1;
  const veil = withOpacity(color, 0.75);
  const side = Math.round(12 * pixelRatio);
  const stripes = createLayer(side, side, (stripe) => {
    stripe.strokeStyle = problemColors.warning;
    stripe.lineWidth = 1.5 * pixelRatio;
    for (const shift of [-side, 0, side])
      stripe.stroke(new Path2D(`M${shift} ${side}l${side} ${-side}`));
  });
  paintFlat(pen, size, view, (x, y) => (isComing[y * size.width + x] ? veil : undefined));
  pen.save();
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = pen.createPattern(stripes, 'repeat') ?? color;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
}

function paintProblem(sheet: Sheet, { severity, cells }: MapProblem, size: Size): void {
  const { pen, view, pixelRatio } = sheet;
  const color = problemColors[severity];
  const area = visibleArea(view, size, pen.canvas);
  const shown = cells.filter((cell) => isWithin(cell, area));
  pen.fillStyle = withOpacity(color, view.cell < smallestPicture ? 1 : 0.45);
  for (const cell of shown) {
    const { x, y, width, height } = boxOf(view, cell);
    pen.fillRect(x, y, width, height);
  }
  // A ring finds the eye at any zoom, and tells a problem from a red tile without colour.
  if (shown.length > mostRings) return;
  pen.strokeStyle = color;
  pen.lineWidth = 2.5 * pixelRatio;
  for (const cell of shown) {
    const { x, y } = middleOf(view, cell);
    pen.beginPath();
    pen.arc(x, y, Math.max(0.8 * view.cell, 13 * pixelRatio), 0, 2 * Math.PI);
    pen.stroke();
  }
}
