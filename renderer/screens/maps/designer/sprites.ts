import { type Cell, type Grid } from '@shared/maps/grid';
import type { Surface, TileArt } from '@renderer/viewer/boards/board';
import { createLayer } from '@renderer/viewer/boards/pen';

/** A game's tiles, each painted once at the size last asked for. */
export class Sprites {
  private readonly painted = new Map<string, OffscreenCanvas>();
  private pixels = 0;

  constructor(
    private readonly art: TileArt,
    private readonly look: Pick<Surface, 'scheme' | 'fontFamily'>,
  ) {}

  colorOf(tile: string): string {
    return this.art.colorOf(tile, this.look.scheme);
  }

  at(grid: Grid, { x, y }: Cell, pixels: number): OffscreenCanvas {
    if (pixels !== this.pixels) this.painted.clear();
    this.pixels = pixels;
    const row = grid[y] ?? '';
    const tile = row.charAt(x);
    const [north, east, south, west] = [grid[y - 1]?.[x], row[x + 1], grid[y + 1]?.[x], row[x - 1]];
    const isEven = (x + y) % 2 === 0;
    const key = `${tile}${north}${east}${south}${west}${isEven}`;
    const sprite =
      this.painted.get(key) ??
      createLayer(pixels, pixels, (pen) => {
        pen.scale(pixels, pixels);
        const neighbours = { north, east, south, west };
        this.art.paint(pen, { ...this.look, tile, neighbours, isEven, pixels });
      });
    this.painted.set(key, sprite);
    return sprite;
  }
}
