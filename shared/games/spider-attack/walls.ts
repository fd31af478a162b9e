import { mapHeight, mapWidth, minus, settled, type Vector, zoneRadius } from './geometry';

interface Segment {
  readonly from: Vector;
  readonly to: Vector;
}

const corner = { x: mapWidth, y: mapHeight };
const top = { from: { x: 0, y: 0 }, to: { x: zoneRadius, y: 0 } };
const left = { from: { x: 0, y: 0 }, to: { x: 0, y: zoneRadius } };
const bottom = { from: { x: mapWidth - zoneRadius, y: mapHeight }, to: corner };
const right = { from: { x: mapWidth, y: mapHeight - zoneRadius }, to: corner };

/** Where a move meets one of the edges of the map that border a base zone. */
export function wallHit(from: Vector, to: Vector): Vector | null {
  const move = { from, to };
  let hit: Vector | null = null;
  if (to.y > mapHeight) hit = crossing(move, bottom);
  if (to.y < 0) hit = crossing(move, top);
  if (to.x > mapWidth) hit ??= crossing(move, right);
  if (to.x < 0) hit ??= crossing(move, left);
  return hit && settled(hit);
}

/** Has no tolerance, as the original has none: a rounding error can let a move through. */
function crossing(move: Segment, wall: Segment): Vector | null {
  const alongMove = minus(move.from, move.to);
  const alongWall = minus(wall.from, wall.to);
  const determinant = cross(alongMove, alongWall);
  if (determinant === 0) return null;
  const moveMoment = cross(move.from, move.to);
  const wallMoment = cross(wall.from, wall.to);
  const point = {
    x: (alongWall.x * moveMoment - alongMove.x * wallMoment) / determinant,
    y: (alongWall.y * moveMoment - alongMove.y * wallMoment) / determinant,
  };
  return isInBounds(point, move) && isInBounds(point, wall) ? point : null;
}

function cross(first: Vector, second: Vector): number {
  return first.x * second.y - first.y * second.x;
}

function isInBounds({ x, y }: Vector, { from, to }: Segment): boolean {
  return isBetween(x, from.x, to.x) && isBetween(y, from.y, to.y);
}

function isBetween(value: number, first: number, second: number): boolean {
  return value >= Math.min(first, second) && value <= Math.max(first, second);
}
