/** A rectangle of characters, one string a row, from the top. */
export type Grid = readonly string[];

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function gridSize(grid: Grid): Size {
  return { width: gridWidth(grid), height: grid.length };
}

export function gridWidth(grid: Grid): number {
  return grid[0]?.length ?? 0;
}

/** Undefined off the grid. */
export function tileAt(grid: Grid, { x, y }: Cell): string | undefined {
  return grid[y]?.[x];
}

export function isSameCell(first: Cell, second: Cell): boolean {
  return first.x === second.x && first.y === second.y;
}

/** 1 at each character's code. The designer checks a whole map on every frame, so speed counts. */
function codeTable(characters: string): Uint8Array {
  const codes = characters.split('').map((character) => character.charCodeAt(0));
  const table = new Uint8Array(Math.max(127, ...codes) + 1);
  for (const code of codes) table[code] = 1;
  return table;
}

/** The cells that hold any of these characters, in reading order. */
export function cellsHolding(grid: Grid, characters: string): Cell[] {
  const cells: Cell[] = [];
  const wanted = characters.split('');
  const isWanted = codeTable(characters);
  for (const [y, row] of grid.entries()) {
    if (!wanted.some((character) => row.includes(character))) continue;
    for (let x = 0; x < row.length; x++) {
      if (isWanted[row.charCodeAt(x)] === 1) cells.push({ x, y });
    }
  }
  return cells;
}

export function withTile(grid: Grid, { x, y }: Cell, character: string): Grid {
  return grid.map((row, index) =>
    index === y ? row.slice(0, x) + character + row.slice(x + 1) : row,
  );
}

/** The canonical text of a map: every row ends in one line feed. */
export function gridToText(grid: Grid): string {
  return grid.map((row) => `${row}\n`).join('');
}

/** The inverse of {@link gridToText}. Text from users goes through `MapFormat.read` instead. */
export function gridFromText(text: string): Grid {
  return text.split('\n').slice(0, -1);
}

export const unreachable = -1;

/** Steps from the nearest source to each cell, row by row, never entering a `blocking` character. */
export function distancesFrom(grid: Grid, sources: readonly Cell[], blocking: string): Int32Array {
  const width = gridWidth(grid);
  const tiles = grid.join('');
  const distances = new Int32Array(tiles.length).fill(unreachable);
  const isBlocking = codeTable(blocking);
  const queue = new Int32Array(tiles.length);
  let queued = 0;
  const visit = (index: number, distance: number) => {
    if (distances[index] !== unreachable || isBlocking[tiles.charCodeAt(index)] === 1) return;
    distances[index] = distance;
    queue[queued++] = index;
  };

  for (const { x, y } of sources) visit(y * width + x, 0);
  for (let head = 0; head < queued; head++) {
    const index = queue[head] ?? 0;
    const next = (distances[index] ?? 0) + 1;
    if (index % width > 0) visit(index - 1, next);
    if (index % width < width - 1) visit(index + 1, next);
    if (index >= width) visit(index - width, next);
    if (index + width < tiles.length) visit(index + width, next);
  }
  return distances;
}
