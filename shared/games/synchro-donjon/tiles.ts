// Cells, tiles and actions are the numbers that bots are sent.

export const columns = 16;
export const rows = 8;

export const floor = 100;
export const wall = 101;
/** Add a hero's number. */
export const firstExit = 117;
/** Add a colour. */
export const firstHazard = { spikes: 102, monster: 107, trap: 112 } as const;
/** One for each hero, and a last that is nobody's. */
export const colorCount = 5;

export const heroNames = ['Yellow', 'Red', 'Blue', 'Green'] as const;
export const startCells: readonly number[] = [17, 30, 97, 110];
export const exitCells: readonly number[] = [47, 80, 95, 32];
/** The cell of a hero who has left. */
export const gone = -1;

/** What each direction adds to a cell. */
export const offsets = { up: -columns, right: 1, down: columns, left: -1 } as const;
export const neighbourOffsets: readonly number[] = Object.values(offsets);

export type HazardKind = keyof typeof firstHazard;

export interface Hazard {
  readonly kind: HazardKind;
  /** The hero who is immune to it, or 4 when nobody is. */
  readonly color: number;
}

const hazards = new Map<number, Hazard>();
for (const kind of ['spikes', 'monster', 'trap'] as const) {
  for (let color = 0; color < colorCount; color++) {
    hazards.set(firstHazard[kind] + color, { kind, color });
  }
}

export function hazardOf(tile: number): Hazard | undefined {
  // Most tiles are floor or wall, and are not worth a look-up.
  return tile > wall ? hazards.get(tile) : undefined;
}

export function placeOf(cell: number): { x: number; y: number } {
  return { x: cell % columns, y: Math.floor(cell / columns) };
}
