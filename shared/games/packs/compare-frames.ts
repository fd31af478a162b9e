import type { Frame } from './frame';

export interface FrameDifference {
  /** Counted from 1. */
  readonly frame: number;
  /** Such as `view.things[2].x`. */
  readonly field: string;
  readonly values: readonly [unknown, unknown];
}

/** Where two playings first part, as far as both go. The order of an object's keys does not count. */
export function firstDifference(
  first: readonly Frame[],
  second: readonly Frame[],
): FrameDifference | null {
  for (const [index, frame] of first.slice(0, second.length).entries()) {
    const found = differenceIn(frame, second[index]);
    if (found) return { frame: index + 1, field: found.field.slice(1), values: found.values };
  }
  return null;
}

function differenceIn(one: unknown, other: unknown): Omit<FrameDifference, 'frame'> | null {
  if (!hasParts(one) || !hasParts(other))
    return one === other ? null : { field: '', values: [one, other] };
  for (const key of new Set([...Object.keys(one), ...Object.keys(other)])) {
    const found = differenceIn(one[key], other[key]);
    if (found)
      return { ...found, field: (Array.isArray(one) ? `[${key}]` : `.${key}`) + found.field };
  }
  return null;
}

function hasParts(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
