import { withEllipsis } from '@shared/words';

// Shorthand for the shapes that boards are made of.

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
type Paint = string | CanvasGradient;
/** A string is path data, as in SVG. */
type Outline = Path2D | string;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const origin: Point = { x: 0, y: 0 };

/** Draws about a point, in units of `unit` pixels, and leaves the pen as it was. */
export function drawAt(pen: Pen, at: Point, unit: number, draw: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(unit, unit);
  draw();
  pen.restore();
}

export function fillDisc(pen: Pen, paint: Paint, x: number, y: number, radius: number, squash = 1) {
  pen.fillStyle = paint;
  pen.beginPath();
  pen.ellipse(x, y, radius, radius * squash, 0, 0, 2 * Math.PI);
  pen.fill();
}

export function fillRounded(pen: Pen, paint: Paint, box: Box, radius: number): void {
  pen.fillStyle = paint;
  pen.beginPath();
  pen.roundRect(box.x, box.y, box.width, box.height, radius);
  pen.fill();
}

export function clipRounded(pen: Pen, box: Box, radius: number): void {
  pen.beginPath();
  pen.roundRect(box.x, box.y, box.width, box.height, radius);
  pen.clip();
}

/** To the nearest whole pixels, as a clip with a soft edge slows all that is painted inside it. */
export function clipBox(pen: Pen, { x, y, width, height }: Box): void {
  const transform = pen.getTransform();
  const near = transform.transformPoint({ x, y });
  const far = transform.transformPoint({ x: x + width, y: y + height });
  const [left, top] = [Math.round(near.x), Math.round(near.y)];
  pen.resetTransform();
  pen.beginPath();
  pen.rect(left, top, Math.round(far.x) - left, Math.round(far.y) - top);
  pen.clip();
  pen.setTransform(transform);
}

export function boxAround(x: number, y: number, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function ring({ x, y }: Point, radius: number, from = 0, to = 2 * Math.PI): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, from, to);
  return path;
}

export function line(...points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

export function fillPath(pen: Pen, paint: Paint, outline: Outline): void {
  pen.fillStyle = paint;
  pen.fill(pathOf(outline));
}

export function strokePath(pen: Pen, paint: Paint, width: number, outline: Outline): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.stroke(pathOf(outline));
}

function pathOf(outline: Outline): Path2D {
  return typeof outline === 'string' ? new Path2D(outline) : outline;
}

/** A disc of light or soot that fades to nothing. `color` is six hex digits after a hash. */
export function fillGlow(pen: Pen, color: string, opacity: number, radius: number): void {
  const glow = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  glow.addColorStop(0, withOpacity(color, opacity));
  glow.addColorStop(1, withOpacity(color, 0));
  fillDisc(pen, glow, 0, 0, radius);
}

export function withOpacity(color: string, opacity: number): string {
  const alpha = Math.round(opacity * 255).toString(16);
  return color + alpha.padStart(2, '0');
}

export interface Lettering {
  readonly size: number;
  readonly family: string;
  readonly color: string;
  readonly halo?: string;
}

/** Centred text of any size. It is set large and scaled, as a font below one unit is rounded. */
export function write(pen: Pen, text: string, centre: Point, lettering: Lettering): void {
  drawAt(pen, centre, lettering.size / 100, () => {
    pen.font = `800 100px ${lettering.family}`;
    pen.textAlign = 'center';
    pen.textBaseline = 'alphabetic';
    if (lettering.halo) {
      pen.strokeStyle = lettering.halo;
      pen.lineWidth = 24;
      pen.lineJoin = 'round';
      pen.strokeText(text, 0, 36);
    }
    pen.fillStyle = lettering.color;
    pen.fillText(text, 0, 36);
  });
}

/** `write` in the font of a board's stage. */
export function label(
  { pen, fontFamily }: { readonly pen: Pen; readonly fontFamily: string },
  text: string,
  centre: Point,
  size: number,
  color: string,
  halo?: string,
): void {
  write(pen, text, centre, { size, family: fontFamily, color, halo });
}

/** Cuts text to a width in the pen's font, never inside a character. */
export function shortened(pen: Pen, text: string, maxWidth: number): string {
  if (pen.measureText(text).width <= maxWidth) return text;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (pen.measureText(`${kept}${segment}…`).width > maxWidth) break;
    kept += segment;
  }
  return withEllipsis(kept);
}

/** A picture that is painted once and stamped many times. */
export function createLayer(width: number, height: number, draw?: (pen: Pen) => void) {
  const layer = new OffscreenCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)));
  const pen = layer.getContext('2d');
  if (pen) draw?.(pen);
  return layer;
}
