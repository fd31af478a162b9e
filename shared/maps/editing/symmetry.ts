import { type Cell, isSameCell, type Size } from '../grid';
import type { MapPalette } from '../palette';

export const symmetries = [
  'none',
  'left-right',
  'top-bottom',
  'both-ways',
  'half-turn',
  'quarter-turn',
] as const;
export type Symmetry = (typeof symmetries)[number];

export const symmetryNames: Record<Symmetry, string> = {
  none: 'No symmetry',
  'left-right': 'Left and right',
  'top-bottom': 'Top and bottom',
  'both-ways': 'Both ways',
  'half-turn': 'Half-turn',
  'quarter-turn': 'Quarter-turn',
};

export interface Placement extends Cell {
  readonly tile: string;
}

export function fitsSymmetry({ width, height }: Size, symmetry: Symmetry): boolean {
  return symmetry !== 'quarter-turn' || width === height;
}

/**
 * The cell and then its images, each once: a cell on an axis is its own image.
 * A map that is not square has only the half-turn of a quarter-turn's images.
 */
export function imagesOf(cell: Cell, size: Size, symmetry: Symmetry): Cell[] {
  const { x, y } = cell;
  const [farX, farY] = [size.width - 1 - x, size.height - 1 - y];
  const opposite = { x: farX, y: farY };
  const images = [cell];
  const add = (...cells: Cell[]) => {
    for (const image of cells) {
      if (!images.some((other) => isSameCell(other, image))) images.push(image);
    }
  };
  if (symmetry === 'left-right') add({ x: farX, y });
  else if (symmetry === 'top-bottom') add({ x, y: farY });
  else if (symmetry === 'both-ways') add({ x: farX, y }, { x, y: farY }, opposite);
  else if (symmetry === 'half-turn' || !fitsSymmetry(size, symmetry)) add(opposite);
  else if (symmetry === 'quarter-turn') add({ x: farY, y: x }, opposite, { x: y, y: farX });
  return images;
}

/**
 * A tile and its images. The image of a player's tile is the next player's. Mirrors pair the
 * players off, first with second and third with fourth, so either of a pair paints the same map.
 */
export function withImages(
  placement: Placement,
  size: Size,
  symmetry: Symmetry,
  { seatTiles }: Pick<MapPalette, 'seatTiles'>,
): Placement[] {
  const images = imagesOf(placement, size, symmetry);
  const bySeat = seatTiles.find((tiles) => tiles.includes(placement.tile)) ?? placement.tile;
  const seat = bySeat.indexOf(placement.tile);
  const goesRound = symmetry === 'quarter-turn' && images.length === 4;
  return images.map(({ x, y }, step) => ({
    x,
    y,
    tile: bySeat.charAt((goesRound ? seat + step : seat ^ step) % bySeat.length),
  }));
}
