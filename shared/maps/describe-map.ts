import { counted } from '../words';
import { type Grid, gridWidth } from './grid';
import type { MapFormat } from './map-format';

/** Such as "21 × 11". */
export function describeSize(grid: Grid): string {
  return `${gridWidth(grid)} × ${grid.length}`;
}

/** Of a playable map, such as "21 × 11 · up to 4 bots". */
export function describeMap(format: MapFormat, grid: Grid): string {
  return `${describeSize(grid)} · up to ${counted(format.seats(grid), 'bot')}`;
}
