import type { z } from 'zod';
import { InputError } from '../../input-error';
import { counted, listed, quoted } from '../../words';
import { type Frame, frameSchema } from './frame';

type Path = readonly PropertyKey[];

/** A frame for a match of this many seats, or an `InputError` that names the field at fault. */
export function checkFrame(value: unknown, seats: number): Frame {
  const asGiven = frameSchema.safeParse(value);
  const parsed = asGiven.success ? asGiven : frameSchema.safeParse(withoutNulls(value));
  if (!parsed.success) {
    const [issue] = parsed.error.issues as [z.core.$ZodIssue];
    throw wrongValue(issue.path, expectation(issue), valueAt(value, issue.path));
  }
  const frame = parsed.data;
  checkSeats(frame, seats);
  if (!frame.ask && !frame.ranks) {
    throw new InputError('The frame needs "ask" to go on, or "ranks" to end the match.');
  }
  if (frame.ask?.length && frame.ranks) {
    throw new InputError('The frame has both "ask" and "ranks". Leave out one of them.');
  }
  return frame;
}

/** A referee in Python writes `None` for a field that it leaves out. No part of a frame lies deeper. */
function withoutNulls(value: unknown, depth = 5): unknown {
  if (typeof value !== 'object' || value === null || depth === 0) return value;
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, depth - 1));
  const given = Object.entries(value).filter(([, field]) => field !== null);
  // Among the stats, a null is what JavaScript makes of NaN.
  return Object.fromEntries(
    given.map(([key, field]) => [key, key === 'stats' ? field : withoutNulls(field, depth - 1)]),
  );
}

function checkSeats({ ask, ranks, scores, stats, events, view }: Frame, seats: number): void {
  const gauges = view?.gauges?.length ? view.gauges : undefined;
  for (const [field, list] of Object.entries({ ranks, scores, stats, 'view.gauges': gauges })) {
    if (list && list.length !== seats) {
      throw new InputError(
        `"${field}" must have one item for each seat. It has ${list.length}, and the match has ${counted(seats, 'seat')}.`,
      );
    }
  }
  const seated = { ask, events, 'view.things': view?.things, 'view.lines': view?.lines };
  for (const [field, items = []] of Object.entries(seated)) {
    for (const [index, { seat = 0 }] of items.entries()) {
      if (seat >= 0 && seat < seats) continue;
      throw wrongValue([field, index, 'seat'], `a seat from 0 to ${seats - 1}`, seat);
    }
  }
}

function wrongValue(path: Path, expected: string, value: unknown): InputError {
  const field = path
    .map((key, index) =>
      typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`,
    )
    .join('');
  const subject = path.length === 0 ? 'A frame' : quoted(field, 80);
  const fault = value === undefined ? 'but is missing' : `not ${shown(value)}`;
  return new InputError(`${subject} must be ${expected}, ${fault}.`);
}

const kinds: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  array: 'a list',
  tuple: 'a list of two numbers',
};

function expectation(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return kinds[issue.expected] ?? 'a JSON object';
    case 'invalid_value':
      return listed(
        issue.values.map((value) => quoted(String(value))),
        'or',
      );
    case 'too_small':
      if (issue.origin === 'array') return 'a list of two numbers';
      return `${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
    case 'too_big':
      return issue.origin === 'array' ? 'a list of two numbers' : `at most ${issue.maximum}`;
    default:
      return 'text or a number';
  }
}

function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((part, key) => (part as Record<PropertyKey, unknown> | null)?.[key], value);
}

function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return `a list of ${counted(value.length, 'item')}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
