import { quoted } from '../words';
import type { GameEvent } from './rules';

/** Stands for a seat's name in an event's text. */
export function nameIn(seat: number): string {
  return `{${seat}}`;
}

export function describeEvent(event: GameEvent, names: readonly string[]): string {
  return withNames(event.text, names);
}

export function withNames(text: string, names: readonly string[]): string {
  return text.replace(/\{(\d)\}/g, (mark, seat: string) => names[Number(seat)] ?? mark);
}

/** The warning for a reply that could not be read. */
export function invalidReply(seat: number, line: string, expected: string): GameEvent {
  // A word joiner keeps a bot's own braces from being taken for a seat's name.
  const answer = line === '' ? 'nothing' : quoted(line).replace(/\{(?=\d\})/g, '{\u2060');
  return {
    kind: 'invalid',
    seat,
    text: `${nameIn(seat)} answers ${answer} instead of ${expected}`,
    weight: 'warning',
  };
}

/** The warning for a reply that never came. */
export function missingReply(seat: number, kind: 'timeout' | 'crash', outcome = ''): GameEvent {
  const what = kind === 'timeout' ? 'runs out of time' : 'stops without answering';
  return { kind, seat, text: `${nameIn(seat)} ${what}${outcome}`, weight: 'warning' };
}
