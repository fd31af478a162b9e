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
 * How a cell finds each of its images.
 * A map that is not square has only the half-turn of a quarter-turn's images.
 */
export function mirrorsOf(size: Size, symmetry: Symmetry): ((cell: Cell) => Cell)[] {
  const [right, bottom] = [size.width - 1, size.height - 1];
  const across = ({ x, y }: Cell) => ({ x: right - x, y });
  const down = ({ x, y }: Cell) => ({ x, y: bottom - y });
  const opposite = ({ x, y }: Cell) => ({ x: right - x, y: bottom - y });
  const clockwise = ({ x, y }: Cell) => ({ x: bottom - y, y: x });
  const anticlockwise = ({ x, y }: Cell) => ({ x: y, y: right - x });
  return {
    none: [],
    'left-right': [across],
    'top-bottom': [down],
    'both-ways': [across, down, opposite],
    'half-turn': [opposite],
    'quarter-turn': right === bottom ? [clockwise, opposite, anticlockwise] : [opposite],
  }[symmetry];
}

/** The cell and then its images, each once: a cell on an axis is its own image. */
export function imagesOf(cell: Cell, size: Size, symmetry: Symmetry): Cell[] {
  const images = [cell];
  for (const mirror of mirrorsOf(size, symmetry)) {
    const image = mirror(cell);
    if (!images.some((other) => isSameCell(other, image))) images.push(image);
  }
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
  return images.flatMap(({ x, y }, step) => {
    const next = goesRound ? seat - (seat % 4) + ((seat + step) % 4) : seat ^ step;
    // Two players share out four images. With more, an image may have no player.
    const tile = bySeat.charAt(bySeat.length <= 2 ? next % bySeat.length : next);
    return tile === '' ? [] : [{ x, y, tile }];
  });
}
