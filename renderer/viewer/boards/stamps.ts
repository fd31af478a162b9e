import { createLayer, drawAt, type Pen } from './pen';

/** Twice the screen's detail keeps a stamp sharp when it is turned, or falls between pixels. */
const oversampling = 2;

/** Figures that are painted once and stamped after that, which costs less than their outlines. */
export class Stamps {
  private readonly pictures = new Map<string, OffscreenCanvas>();

  /** @param unit The usual size of the figures' unit, in device pixels. */
  constructor(private readonly unit: number) {}

  /** The figure lies within `reach` of the origin. `name` must tell all that its look depends on. */
  stamp(pen: Pen, name: string, reach: number, paint: (pen: Pen) => void): void {
    let picture = this.pictures.get(name);
    if (!picture) {
      const half = Math.ceil(reach * this.unit * oversampling);
      picture = createLayer(2 * half, 2 * half, (layer) =>
        drawAt(layer, { x: half, y: half }, half / reach, () => paint(layer)),
      );
      this.pictures.set(name, picture);
    }
    pen.drawImage(picture, -reach, -reach, 2 * reach, 2 * reach);
  }
}
