import type { Box, Point } from './pen';

const steps = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

/** Where to draw a square badge for each point: as near as can be, within the area, and on no other. */
export function spreadBadges(points: readonly Point[], side: number, area: Box): Point[] {
  const within = (value: number, start: number, length: number) =>
    length < side
      ? start + length / 2
      : Math.max(start + side / 2, Math.min(value, start + length - side / 2));
  const inside = ({ x, y }: Point) => ({
    x: within(x, area.x, area.width),
    y: within(y, area.y, area.height),
  });
  const placed: Point[] = [];
  const isFree = ({ x, y }: Point) =>
    placed.every((other) => Math.max(Math.abs(other.x - x), Math.abs(other.y - y)) > 0.999 * side);
  for (const point of points) {
    const home = inside(point);
    const distance = ({ x, y }: Point) => Math.hypot(x - point.x, y - point.y);
    const beside = [home, ...placed].flatMap(({ x, y }) =>
      steps.map((step) => inside({ x: x + step.x * side, y: y + step.y * side })),
    );
    const [nearest] = beside.filter(isFree).toSorted((near, far) => distance(near) - distance(far));
    placed.push(nearest ?? home);
  }
  return placed;
}
