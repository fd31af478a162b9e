import { range } from '@shared/collections';
import { wordsOf } from '@shared/grading/names';

const locales = ['en', 'fr', 'es', 'pt', 'nl', 'de', 'sv', 'da', 'nb', 'it', 'tr', 'cy'];
let months: (readonly [name: string, month: number])[] | undefined;

/** By its name, or the start of its name. */
function monthOf(word: string): number | undefined {
  months ??= locales.flatMap((locale) => {
    const names = new Intl.DateTimeFormat(locale, { month: 'long', timeZone: 'UTC' });
    return range(12).map(
      (month) => [wordsOf(names.format(Date.UTC(2000, month))).join(''), month + 1] as const,
    );
  });
  return word.length < 3 ? undefined : months.find(([name]) => name.startsWith(word))?.[1];
}

/**
 * Puts attempts in order. A platform writes the time in the teacher's language, less the signs that
 * a file's name cannot hold: "Mar 3, 2026 915 PM", "3 mars 2026 21 h 15", "2026-03-03 21:15:00".
 */
export function timeOfAttempt(text: string): number {
  const words = wordsOf(text);
  const numbers = words.filter((word) => /^\d/.test(word));
  const half = /([ap])\.?\s?m\.?$/i.exec(text)?.[1]?.toLowerCase();
  const named = words.map(monthOf).find(Boolean);
  const date = numbers.slice(0, named ? 2 : 3).map(Number);
  const year = date.find((number) => number > 31) ?? 0;
  const [first = 1, second = 1] = date.filter((number) => number !== year);
  const isMonthFirst = date[0] === year || second > 12 || (half !== undefined && first <= 12);
  const [month, day] = named ? [named, first] : isMonthFirst ? [first, second] : [second, first];

  const clock = numbers.slice(date.length);
  const [hour = 0, minute = 0, seconds = 0] = (
    clock.length === 1 ? clock.flatMap((both) => [both.slice(0, -2), both.slice(-2)]) : clock
  ).map(Number);
  const hours = half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour;
  return Date.UTC(year, month - 1, day, hours, minute, seconds);
}
