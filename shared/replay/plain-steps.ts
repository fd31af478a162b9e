// A quick look at the bulk of a replay. The schema takes about as long over 50,000 replies as the
// rules do, and cannot be compiled in the window, which forbids `eval`. This may say no to a sound
// step, which the schema then judges. It must never say yes to one that the schema would refuse.

import { range } from '../collections';
import { limits } from '../limits';
import type { RecordedReply } from './replay';

const seats = new Set<unknown>(range(limits.seats));

/** Whether every reply of a step is an ordinary answer, with no field that the schema would drop. */
export function isPlainStep(step: unknown): step is RecordedReply[] {
  return Array.isArray(step) && step.every(isPlainReply);
}

function isPlainReply(reply: unknown): boolean {
  if (typeof reply !== 'object' || reply === null) return false;
  const { kind, lines, seat, ms, reason, stderr, memory } = reply as Record<string, unknown>;
  const textCount = Number(isText(reason)) + Number(isText(stderr)) + Number(isText(memory));
  return (
    kind === 'lines' &&
    Array.isArray(lines) &&
    lines.every(isText) &&
    seats.has(seat) &&
    typeof ms === 'number' &&
    ms >= 0 &&
    ms < Infinity &&
    Object.keys(reply).length === 4 + textCount
  );
}

function isText(value: unknown): boolean {
  return typeof value === 'string';
}
