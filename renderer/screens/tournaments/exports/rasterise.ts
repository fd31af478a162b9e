import type { Picture } from '@shared/exports/bracket-svg';
import { InputError } from '@shared/input-error';

const bestScale = 2;
/** Below this, names cannot be read. */
const leastScale = 0.6;
/** What a canvas, and the programs that will open the picture, can be relied on for. */
const longestSide = 32_000;
const mostPixels = 100e6;

export async function pngOf({ width, height, svg }: Picture): Promise<Uint8Array<ArrayBuffer>> {
  const scale = Math.min(
    bestScale,
    longestSide / Math.max(width, height),
    Math.sqrt(mostPixels / (width * height)),
  );
  if (scale < leastScale)
    throw new InputError('This bracket is too large to be read as a PNG. Export it as SVG.');
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.source)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await canvas.convertToBlob({ type: 'image/png' });
  return new Uint8Array(await blob.arrayBuffer());
}
