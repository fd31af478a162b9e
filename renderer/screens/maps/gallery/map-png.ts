import type { MapRecord } from '@shared/records/maps';
import { gridFromText } from '@shared/maps/grid';
import type { Surface } from '@renderer/viewer/boards/board';
import { cellPixelsFor, paintGrid } from './paint-grid';

/** Enough for the largest map to keep its detail. */
const longerSide = 2000;

export async function pngOfMap(
  { game, text }: MapRecord,
  scheme: Surface['scheme'],
): Promise<Uint8Array<ArrayBuffer>> {
  const grid = gridFromText(text);
  const picture = paintGrid(game, grid, cellPixelsFor(grid, longerSide), scheme);
  const blob = await picture.convertToBlob({ type: 'image/png' });
  return new Uint8Array(await blob.arrayBuffer());
}
