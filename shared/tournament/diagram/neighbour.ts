import { middleOf, type Point, type Rectangle } from './geometry';

/** How much more a step to the side counts than a step ahead. */
const sidewaysCost = 2;

/** The nearest box that lies wholly beyond `from`, in a direction such as `{x: 1, y: 0}`. */
export function neighbourOf<Box extends Rectangle>(
  boxes: readonly Box[],
  from: Rectangle,
  direction: Point,
): Box | undefined {
  const origin = middleOf(from);
  let [nearest, least]: [Box | undefined, number] = [undefined, Infinity];
  for (const box of boxes) {
    const middle = middleOf(box);
    const across = Math.abs(middle.x - origin.x) - (box.width + from.width) / 2;
    const down = Math.abs(middle.y - origin.y) - (box.height + from.height) / 2;
    const [gap, aside] = direction.x === 0 ? [down, across] : [across, down];
    const ahead = (middle.x - origin.x) * direction.x + (middle.y - origin.y) * direction.y;
    // Up and down keep to the column.
    if (ahead <= 0 || gap < 0 || (direction.x === 0 && aside >= 0)) continue;
    const cost = gap + sidewaysCost * Math.max(aside, 0);
    if (cost < least) [nearest, least] = [box, cost];
  }
  return nearest;
}
