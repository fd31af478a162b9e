import { cellsIn } from '@shared/maps/editing/shapes';
import { type Cell, isSameCell, type Size } from '@shared/maps/grid';
import type { CellTint, Tint } from '@shared/maps/overlays';
import type { Surface } from '@renderer/viewer/boards/board';
import { withOpacity } from '@renderer/viewer/boards/pen';
import { seatInk, seatStyle } from '@renderer/viewer/boards/seats';
import type { Sheet } from './marks';
import { paintFlat } from './paint-flat';
import { boxOf, type View, visibleArea } from './view';

const nobodysColor = '#ff4d5e';
/** The tile must still show through. */
const mostOpacity = 0.62;
const smallestLabelledPx = 16;
/** From this size up, a cell's corner has room for a label beside a figure. */
const smallestSharedPx = 72;

const colors = new WeakMap<Tint, string>();

function colorOf(tint: Tint | null): string | undefined {
  if (!tint) return undefined;
  let color = colors.get(tint);
  if (color === undefined) {
    const hue = tint.seat === null ? nobodysColor : seatStyle(tint.seat).color;
    colors.set(tint, (color = withOpacity(hue, mostOpacity * tint.strength)));
  }
  return color;
}

/** An overlay. It has a canvas of its own, so that a stroke does not repaint it. */
export class TintLayer {
  private drawn: { tint: CellTint | null; view: View; places: string } | undefined;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly scheme: Surface['scheme'],
  ) {}

  /** `figures` are the cells of starts, bases and units. Those are framed, and left uncovered. */
  paint(tint: CellTint | null, size: Size, figures: readonly Cell[], sheet: Sheet): void {
    const { pen, drawn } = this;
    const { view } = sheet;
    const isStill = drawn?.view.cell === view.cell && isSameCell(drawn.view, view);
    const places = JSON.stringify(figures);
    if (drawn?.tint === tint && drawn.places === places && (isStill || !tint)) return;
    this.drawn = { tint, view, places };
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    if (!tint) return;
    paintFlat(pen, size, view, (x, y) => colorOf(tint.at({ x, y })));
    const hasCorner = view.cell >= smallestSharedPx * sheet.pixelRatio;
    const uncover = () => {
      for (const cell of figures) this.uncover(cell, colorOf(tint.at(cell)), view);
    };
    if (hasCorner) uncover();
    if (view.cell >= smallestLabelledPx * sheet.pixelRatio) this.paintLabels(tint, size, sheet);
    if (!hasCorner) uncover();
  }

  /** A canvas is wiped whenever it is given a size. */
  forget(): void {
    this.drawn = undefined;
  }

  private uncover(cell: Cell, color: string | undefined, view: View): void {
    const { pen } = this;
    const { x, y, width, height } = boxOf(view, cell);
    pen.clearRect(x, y, width, height);
    if (color === undefined) return;
    const edge = width / 12;
    pen.strokeStyle = color;
    pen.lineWidth = edge;
    pen.strokeRect(x + edge / 2, y + edge / 2, width - edge, height - edge);
  }

  private paintLabels(tint: CellTint, size: Size, { view, pixelRatio, fontFamily }: Sheet): void {
    const { pen } = this;
    const fontSize = Math.max(10 * pixelRatio, Math.min(0.42 * view.cell, 18 * pixelRatio));
    pen.font = `700 ${fontSize}px ${fontFamily}`;
    pen.textAlign = 'center';
    pen.lineJoin = 'round';
    pen.lineWidth = fontSize / 4;
    const [ink, halo] = this.scheme === 'dark' ? ['#ffffff', seatInk] : [seatInk, '#ffffff'];
    pen.strokeStyle = withOpacity(halo, 0.75);
    pen.fillStyle = ink;
    // In a large cell the label steps aside, to leave the tile in view.
    const inset = Math.min(view.cell / 2, 0.8 * fontSize);
    for (const cell of cellsIn(visibleArea(view, size, pen.canvas))) {
      const label = tint.at(cell)?.label;
      if (label === undefined) continue;
      const x = view.x + cell.x * view.cell + inset;
      const y = view.y + cell.y * view.cell + inset + 0.36 * fontSize;
      pen.strokeText(label, x, y, view.cell);
      pen.fillText(label, x, y, view.cell);
    }
  }
}
