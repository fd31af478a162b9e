import { range } from '@shared/collections';
import { type Box, createLayer, drawAt, type Pen } from '../pen';

/** Twice the screen's detail keeps a stamp sharp when it is turned, or falls between pixels. */
const oversampling = 2;

interface Ground {
  readonly picture: OffscreenCanvas;
  readonly area: Box;
  looks: readonly unknown[];
}

/**
 * Pictures that are painted once and copied after that, so that a seek fits in one frame. They
 * are good for one scale, theme and font. When one of those changes, the view starts new layers.
 */
export class Layers {
  private kept: Ground | null = null;
  private readonly stamps = new Map<string, OffscreenCanvas>();

  /** @param scale Device pixels to one unit of the game. */
  constructor(readonly scale: number) {}

  /** What never moves. It is painted again when `look`, compared by identity, changes. */
  ground(pen: Pen, area: Box, look: unknown, paint: (pen: Pen) => void): void {
    this.tiles(pen, area, [look], (layer) => {
      layer.clearRect(area.x, area.y, area.width, area.height);
      paint(layer);
    });
  }

  /** A ground with a look for each part. `paint` covers only the parts whose look has changed. */
  tiles(
    pen: Pen,
    area: Box,
    looks: readonly unknown[],
    paint: (pen: Pen, parts: readonly number[], looksBefore: readonly unknown[]) => void,
  ): void {
    const { scale } = this;
    const ground = this.groundFor(area);
    const changed = range(looks.length).filter(
      (part) => part >= ground.looks.length || looks[part] !== ground.looks[part],
    );
    const layer = ground.picture.getContext('2d');
    if (layer && changed.length > 0) {
      drawAt(layer, { x: -area.x * scale, y: -area.y * scale }, scale, () =>
        paint(layer, changed, ground.looks),
      );
    }
    ground.looks = looks;
    this.copyGround(pen);
  }

  /** The ground as it was last painted: pixel for pixel at its own scale, and stretched at others. */
  copyGround(pen: Pen): void {
    if (!this.kept) return;
    const { picture, area } = this.kept;
    const transform = pen.getTransform();
    const { x, y } = transform.transformPoint({ x: area.x, y: area.y });
    const stretch = transform.a / this.scale;
    pen.save();
    pen.resetTransform();
    if (Math.abs(stretch - 1) < 1e-5) pen.drawImage(picture, Math.round(x), Math.round(y));
    else pen.drawImage(picture, x, y, stretch * picture.width, stretch * picture.height);
    pen.restore();
  }

  /**
   * A figure within `reach` of the pen's origin, whose unit is usually `size` units of the game.
   * `name` must tell all that its look depends on.
   */
  stamp(
    pen: Pen,
    { name, reach, size }: { name: string; reach: number; size: number },
    paint: (pen: Pen) => void,
  ): void {
    let picture = this.stamps.get(name);
    if (!picture) {
      const half = Math.ceil(reach * size * this.scale * oversampling);
      picture = createLayer(2 * half, 2 * half, (layer) =>
        drawAt(layer, { x: half, y: half }, half / reach, () => paint(layer)),
      );
      this.stamps.set(name, picture);
    }
    pen.drawImage(picture, -reach, -reach, 2 * reach, 2 * reach);
  }

  private groundFor(area: Box): Ground {
    if (this.kept?.area.width !== area.width || this.kept.area.height !== area.height) {
      const picture = createLayer(area.width * this.scale, area.height * this.scale);
      this.kept = { picture, area, looks: [] };
    }
    return this.kept;
  }
}
