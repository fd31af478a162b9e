import { itemAt } from '@shared/collections';
import type { Shape } from '@shared/replay/drawings';
import { toCanvas } from './kit/projection';
import type { Stage } from './kit/stage';
import { line, type Point, ring, strokePath, withOpacity, write } from './pen';
import { seatInk } from './seats';
import type { Disc, Range, Sight, Study } from './study';

export interface ColoredShape {
  readonly shape: Shape;
  /** Without one, it is in the colour of the bot that drew it. */
  readonly color: string | null;
  readonly seat: number;
}

/** What the viewer lays over a board. */
export interface Overlay {
  readonly fog: Sight['fog'];
  readonly shapes: readonly ColoredShape[];
  readonly pointed: { readonly unit: Disc; readonly ranges: readonly Range[] } | null;
}

const rangeColors = ['#ff5c5c', '#4ade80', '#c084fc', '#ffe14d'];
/** In CSS pixels. A cell is one unit, and a pack's world may be thousands wide. */
const smallestCell = 8;
const fogColors = { dark: '#02030ac0', light: '#2a3148a8' };

export function rangeColor(index: number): string {
  return itemAt(rangeColors, index % rangeColors.length);
}

export function paintOverlay(stage: Stage, study: Study, overlay: Overlay): void {
  const sketch = new Sketch(stage, study);
  if (overlay.fog) sketch.fog(overlay.fog);
  const shapes = overlay.shapes.map(({ shape, color, seat }) => ({
    shape,
    color: color ?? stage.styleOf(seat).color,
  }));
  // Labels go last, so that no shape crosses them out.
  for (const { shape, color } of shapes) {
    if (shape.kind === 'cell') sketch.outline(sketch.cell(shape), color, 0.3);
    if (shape.kind === 'circle') sketch.outline(sketch.disc(shape), color, 0);
    if (shape.kind === 'line') sketch.line(shape, { x: shape.toX, y: shape.toY }, color);
  }
  for (const { shape, color } of shapes) {
    if (shape.kind === 'label') sketch.label(shape.text, shape, color);
  }
  if (!overlay.pointed) return;
  const { unit, ranges } = overlay.pointed;
  for (const [index, range] of [...ranges.entries()].toReversed()) {
    const color = rangeColor(index);
    if ('radius' in range) sketch.outline(sketch.disc({ ...unit, ...range }), color, 0.07);
  }
  // A cell takes the colour of its first range only, as two tints would mix into a third.
  const tinted = new Set<string>();
  for (const [index, range] of ranges.entries()) {
    for (const cell of 'cells' in range ? range.cells : []) {
      const place = `${cell.x},${cell.y}`;
      if (!tinted.has(place)) sketch.tint(sketch.cell(cell, 0.88), rangeColor(index));
      tinted.add(place);
    }
  }
  sketch.outline(sketch.disc(unit), '#ffffff', 0);
}

/** Takes the game's units, and keeps lines and text the same size on every board. */
class Sketch {
  constructor(
    private readonly stage: Stage,
    private readonly study: Study,
  ) {}

  disc(disc: Disc): Path2D {
    const { projection } = this.stage;
    return ring(toCanvas(projection, disc), disc.radius * projection.scale);
  }

  cell(centre: Point, share = 0.94): Path2D {
    const { projection, pixelRatio } = this.stage;
    const { x, y } = toCanvas(projection, centre);
    const side = Math.max(
      share * this.study.cellSize * projection.scale,
      smallestCell * pixelRatio,
    );
    const path = new Path2D();
    path.rect(x - side / 2, y - side / 2, side, side);
    return path;
  }

  line(from: Point, to: Point, color: string): void {
    const { projection } = this.stage;
    const [start, end] = [toCanvas(projection, from), toCanvas(projection, to)];
    this.outline(line(start, end), color, 0);
  }

  /** With no edge, so that a face or a name under it can still be read. */
  tint(path: Path2D, color: string): void {
    const { pen } = this.stage;
    pen.fillStyle = withOpacity(color, 0.28);
    pen.fill(path);
  }

  /** A dark edge keeps any colour legible on either theme. */
  outline(path: Path2D, color: string, fillOpacity: number): void {
    const { pen, pixelRatio } = this.stage;
    pen.fillStyle = withOpacity(color, fillOpacity);
    if (fillOpacity > 0) pen.fill(path);
    strokePath(pen, withOpacity(seatInk, 0.45), 3.5 * pixelRatio, path);
    strokePath(pen, color, 1.75 * pixelRatio, path);
  }

  label(text: string, at: Point, color: string): void {
    const { pen, projection, fontFamily: family, pixelRatio } = this.stage;
    const lettering = { size: 12 * pixelRatio, family, color, halo: seatInk };
    write(pen, text, toCanvas(projection, at), lettering);
  }

  fog({ area, clearings }: NonNullable<Sight['fog']>): void {
    const { pen, projection, width, height, scheme } = this.stage;
    pen.save();
    // One clip for each, as clearings that overlap would cancel out in a single path.
    for (const clearing of clearings) {
      const outside = this.disc(clearing);
      outside.rect(0, 0, width, height);
      pen.clip(outside, 'evenodd');
    }
    const { x, y } = toCanvas(projection, area);
    pen.fillStyle = fogColors[scheme];
    pen.fillRect(x, y, area.width * projection.scale, area.height * projection.scale);
    pen.restore();
  }
}
