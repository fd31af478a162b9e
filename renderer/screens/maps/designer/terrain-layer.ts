import { type Grid, gridSize, type Size } from '@shared/maps/grid';
import type { Pen } from '@renderer/viewer/boards/pen';
import { paintFlat } from './paint-flat';
import type { Sprites } from './sprites';
import { boxOf, smallestPicture, type View, visibleArea } from './view';

interface Drawn extends Size {
  readonly grid: Grid;
  readonly view: View;
}

/** The tiles. It repaints only the cells that have changed or have come into sight. */
export class TerrainLayer {
  private drawn: Drawn | undefined;

  constructor(
    private readonly pen: Pen,
    private readonly sprites: Sprites,
  ) {}

  paint(grid: Grid, view: View): void {
    const { pen, drawn } = this;
    const { width, height } = pen.canvas;
    const isKept =
      drawn?.width === width &&
      drawn.height === height &&
      drawn.view.cell === view.cell &&
      drawn.grid.length === grid.length &&
      drawn.grid[0]?.length === grid[0]?.length;
    const isStill = isKept && drawn.view.x === view.x && drawn.view.y === view.y;
    if (isStill && drawn.grid === grid) return;
    this.drawn = { grid, view, width, height };

    if (!isKept || view.cell < smallestPicture) pen.clearRect(0, 0, width, height);
    if (view.cell < smallestPicture) {
      const colorOf = (x: number, y: number) => this.sprites.colorOf(grid[y]?.[x] ?? '');
      paintFlat(pen, gridSize(grid), view, colorOf);
      return;
    }
    if (isKept && !isStill) {
      pen.globalCompositeOperation = 'copy';
      pen.drawImage(pen.canvas, view.x - drawn.view.x, view.y - drawn.view.y);
      pen.globalCompositeOperation = 'source-over';
    }
    this.paintPictures(grid, view, (x, y) => {
      if (!isKept) return true;
      return hasChanged(drawn.grid, grid, x, y) || (!isStill && !wasWhole(drawn, x, y));
    });
  }

  /** A canvas is wiped whenever it is given a size. */
  forget(): void {
    this.drawn = undefined;
  }

  private paintPictures(grid: Grid, view: View, isStale: (x: number, y: number) => boolean): void {
    const area = visibleArea(view, gridSize(grid), this.pen.canvas);
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        if (!isStale(x, y)) continue;
        const sprite = this.sprites.at(grid, { x, y }, view.cell);
        this.pen.drawImage(sprite, view.x + x * view.cell, view.y + y * view.cell);
      }
    }
  }
}

/** A cell's picture depends on its neighbours too. */
function hasChanged(before: Grid, after: Grid, x: number, y: number): boolean {
  const differs = (column: number, row: number) => before[row]?.[column] !== after[row]?.[column];
  return (
    differs(x, y) ||
    differs(x - 1, y) ||
    differs(x + 1, y) ||
    differs(x, y - 1) ||
    differs(x, y + 1)
  );
}

function wasWhole({ view, width, height }: Drawn, x: number, y: number): boolean {
  const box = boxOf(view, { x, y });
  return box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
}
