import { sum } from '@shared/collections';
import { clamp } from '../motion';
import { type Box, boxAround, type Point } from '../pen';

export interface Tagged {
  /** The middle of the figure. */
  readonly anchor: Point;
  readonly width: number;
  readonly height: number;
}

/**
 * A box for each tag: above its figure when there is room, or else wherever it hides the least,
 * since figures that fight stand shoulder to shoulder.
 */
export function layOutTags(tags: readonly Tagged[], unit: number, bounds: Box): Box[] {
  const figures = tags.map(({ anchor }) => boxAround(anchor.x, anchor.y, unit, unit));
  const placed: Box[] = [];
  for (const tag of tags) {
    const hidden = (box: Box) => sum([...figures, ...placed].map((other) => overlap(box, other)));
    const choices = placesFor(tag, unit).map((box) => keptWithin(box, bounds));
    placed.push(choices.reduce((best, box) => (hidden(box) < hidden(best) ? box : best)));
  }
  return placed;
}

function placesFor({ anchor: { x, y }, width, height }: Tagged, unit: number): Box[] {
  const [above, below] = [y - 0.84 * unit - height / 2, y + 0.84 * unit + height / 2];
  const aside = 0.65 * unit + width / 2;
  const at = (across: number, down: number) => boxAround(across, down, width, height);
  const beside = [y, above, below].flatMap((down) => [at(x - aside, down), at(x + aside, down)]);
  const stacked = [1, 2, 3].flatMap((row) => {
    const further = 1.08 * row * height;
    return [at(x, above - further), at(x, below + further)];
  });
  return [at(x, above), at(x, below), ...beside, ...stacked];
}

function keptWithin(box: Box, bounds: Box): Box {
  return {
    ...box,
    x: clamp(box.x, bounds.x, bounds.x + bounds.width - box.width),
    y: clamp(box.y, bounds.y, bounds.y + bounds.height - box.height),
  };
}

/** The area that two boxes share. */
export function overlap(first: Box, second: Box): number {
  const right = Math.min(first.x + first.width, second.x + second.width);
  const bottom = Math.min(first.y + first.height, second.y + second.height);
  const across = right - Math.max(first.x, second.x);
  const down = bottom - Math.max(first.y, second.y);
  return Math.max(0, across) * Math.max(0, down);
}
