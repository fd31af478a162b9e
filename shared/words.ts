/** "1 match", "3 matches". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  // Opening a replay narrates thousands of small counts, and `toLocaleString` is slow.
  const isPlain = Number.isInteger(count) && Math.abs(count) < 1000;
  return `${isPlain ? count : count.toLocaleString('en')} ${count === 1 ? singular : plural}`;
}

/** A pack's scores may be fractions. A person is shown only the decimals that matter. */
export function shortened(value: number): number {
  const size = Math.abs(value);
  return Number(value.toFixed(size < 1 ? 4 : size < 1e4 ? 2 : 0));
}

/** A score or a gauge on a screen. It is short, however large the number. */
export function figureOf(value: number): string {
  if (Math.abs(value) >= 1e12) return value.toExponential(2);
  return shortened(value).toLocaleString('en', { maximumFractionDigits: 4 });
}

/** "A, B and C". */
export function listed(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "1st", "22nd". */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
}

/** Ends the start of a text with an ellipsis, which a mark keeps at the end of a right-to-left one. */
export function withEllipsis(start: string): string {
  const kept = start.trimEnd();
  return /[\p{sc=Arabic}\p{sc=Hebrew}]\p{M}*$/u.test(kept) ? `${kept}…\u200f` : `${kept}…`;
}

/** Untrusted text, made short and visible enough to quote in a message. */
export function quoted(text: string, maxLength = 40): string {
  return JSON.stringify(text.length > maxLength ? `${text.slice(0, maxLength)}…` : text);
}

/** Numbers the names that repeat: bot, bot 2, bot 3. A name that is unique never changes. */
export function numberRepeats(names: readonly string[]): string[] {
  const taken = new Set(names);
  const lastNumbers = new Map<string, number>();
  return names.map((name) => {
    let number = (lastNumbers.get(name) ?? 0) + 1;
    while (number > 1 && taken.has(`${name} ${number}`)) number++;
    lastNumbers.set(name, number);
    if (number === 1) return name;
    taken.add(`${name} ${number}`);
    return `${name} ${number}`;
  });
}

const graphemes = new Intl.Segmenter('en');

/** As a reader counts them: a flag, or an emoji with a skin tone, is one. */
export function charactersOf(text: string): string[] {
  // Segmenting is slow, and only marks, joiners, modifiers and flags need it.
  if (!/[\p{M}\p{Cf}\p{EMod}\p{RI}]/u.test(text)) return Array.from(text);
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}
