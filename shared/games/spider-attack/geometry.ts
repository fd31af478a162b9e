// The order of operations matters throughout: a difference in the last bit moves a rounded position.

export interface Vector {
  readonly x: number;
  readonly y: number;
}

export const mapWidth = 17630;
export const mapHeight = 9000;
export const zoneRadius = 5000;

const centre: Vector = { x: mapWidth / 2, y: mapHeight / 2 };
const topLeft: Vector = { x: 0, y: 0 };
const bottomRight: Vector = { x: mapWidth, y: mapHeight };

export function baseOf(seat: number): Vector {
  return seat === 0 ? topLeft : bottomRight;
}

export function plus(first: Vector, second: Vector): Vector {
  return { x: first.x + second.x, y: first.y + second.y };
}

export function minus(first: Vector, second: Vector): Vector {
  return { x: first.x - second.x, y: first.y - second.y };
}

export function isSame(first: Vector, second: Vector): boolean {
  return first.x === second.x && first.y === second.y;
}

export function isZero({ x, y }: Vector): boolean {
  return x === 0 && y === 0;
}

export function lengthOf({ x, y }: Vector): number {
  return Math.sqrt(x * x + y * y);
}

export function scaled(vector: Vector, length: number): Vector {
  const old = lengthOf(vector);
  if (old === 0) return vector;
  return { x: (vector.x / old) * length, y: (vector.y / old) * length };
}

/** Rounds toward zero. Unlike `Math.trunc`, `| 0` never gives −0. */
export function truncated({ x, y }: Vector): Vector {
  return { x: x | 0, y: y | 0 };
}

/** Rounds toward the centre of the map, which treats both sides alike. */
export function settled({ x, y }: Vector): Vector {
  return { x: ((x - centre.x) | 0) + centre.x, y: ((y - centre.y) | 0) + centre.y };
}

export function clamped({ x, y }: Vector): Vector {
  return { x: Math.min(mapWidth, Math.max(0, x)), y: Math.min(mapHeight, Math.max(0, y)) };
}

export function mirrored(point: Vector): Vector {
  return minus(bottomRight, point);
}

export function isWithin(first: Vector, second: Vector, radius: number): boolean {
  const across = first.x - second.x;
  const down = first.y - second.y;
  return across * across + down * down <= radius * radius;
}

export function isOnMap({ x, y }: Vector, margin = 0): boolean {
  return x >= -margin && x <= mapWidth + margin && y >= -margin && y <= mapHeight + margin;
}

/** The seat whose base zone holds a point, on the map or not. */
export function zoneAt(point: Vector): number | null {
  if (isWithin(point, topLeft, zoneRadius)) return 0;
  return isWithin(point, bottomRight, zoneRadius) ? 1 : null;
}

export function stepToward(from: Vector, goal: Vector, speed: number): Vector {
  const way = minus(goal, from);
  return plus(from, isWithin(from, goal, speed) ? way : scaled(way, speed));
}

/** The mean of one step toward each goal, unrounded. */
export function steered(from: Vector, goals: readonly Vector[], speed: number): Vector {
  const total = goals.map((goal) => stepToward(from, goal, speed)).reduce(plus);
  const share = 1 / goals.length;
  return { x: total.x * share, y: total.y * share };
}
