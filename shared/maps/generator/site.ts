import { itemAt, range } from '../../collections';
import { imagesOf, type Symmetry } from '../editing/symmetry';
import type { Cell, Grid, Size } from '../grid';

export const headings: readonly Cell[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export function stepped({ x, y }: Cell, heading: Cell, steps = 1): Cell {
  return { x: x + heading.x * steps, y: y + heading.y * steps };
}

/** The inside of a map that is being generated. Laying a tile lays its images, so it stays symmetric. */
export class Site {
  readonly cells: readonly Cell[];
  private readonly tiles: string[];
  private readonly counts = new Map<string, number>();

  constructor(
    readonly size: Size,
    readonly symmetry: Symmetry,
    tile: string,
  ) {
    this.cells = range(size.height).flatMap((y) => range(size.width).map((x) => ({ x, y })));
    this.tiles = this.cells.map(() => tile);
    this.counts.set(tile, this.cells.length);
  }

  indexOf({ x, y }: Cell): number {
    return y * this.size.width + x;
  }

  /** Undefined off the site. */
  at(cell: Cell): string | undefined {
    return cell.x >= 0 && cell.x < this.size.width ? this.tiles[this.indexOf(cell)] : undefined;
  }

  percentOf(tile: string): number {
    return (100 * (this.counts.get(tile) ?? 0)) / this.cells.length;
  }

  lay(cell: Cell, tile: string): void {
    for (const image of imagesOf(cell, this.size, this.symmetry)) {
      const old = itemAt(this.tiles, this.indexOf(image));
      this.counts.set(old, (this.counts.get(old) ?? 0) - 1);
      this.counts.set(tile, (this.counts.get(tile) ?? 0) + 1);
      this.tiles[this.indexOf(image)] = tile;
    }
  }

  toGrid(): Grid {
    const { width, height } = this.size;
    return range(height).map((y) => this.tiles.slice(y * width, (y + 1) * width).join(''));
  }
}
