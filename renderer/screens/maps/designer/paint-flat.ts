import type { Size } from '@shared/maps/grid';
import { createLayer, type Pen } from '@renderer/viewer/boards/pen';
import { boxOf, type View } from './view';

/** One pixel for each cell, stretched. A colour is a hash and six or eight hex digits. */
export function paintFlat(
  pen: Pen,
  size: Size,
  view: View,
  colorOf: (x: number, y: number) => string | undefined,
): void {
  const image = new ImageData(size.width, size.height);
  const pixels = new DataView(image.data.buffer);
  const parsed = new Map<string, number>();
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) {
      const color = colorOf(x, y);
      if (color === undefined) continue;
      let rgba = parsed.get(color);
      if (rgba === undefined) {
        rgba = Number.parseInt(color.slice(1).padEnd(8, 'f'), 16);
        parsed.set(color, rgba);
      }
      pixels.setUint32(4 * (y * size.width + x), rgba);
    }
  }
  const layer = createLayer(size.width, size.height, (flat) => flat.putImageData(image, 0, 0));
  const box = boxOf(view, { x: 0, y: 0, ...size });
  pen.imageSmoothingEnabled = false;
  pen.drawImage(layer, box.x, box.y, box.width, box.height);
  pen.imageSmoothingEnabled = true;
}
