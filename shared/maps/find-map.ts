// Finds the one map in a file or a forum post. What might be a damaged row stays with the map, so
// that the reader reports it: a map is never cut down to the part that happens to be sound.

import { itemAt, sum } from '../collections';
import { InputError } from '../input-error';
import type { TextLine } from './post-lines';

/** What a game's maps look like as text. */
export interface MapLook {
  /** Every character that a row may hold. */
  readonly alphabet: string;
  /** Whether these rows are a map with nothing missing, such as a closed room with a start. */
  isWhole(rows: readonly string[]): boolean;
}

/** Lines from one index to another, inclusive. */
interface Span {
  readonly first: number;
  last: number;
}

/** Less than this, among other text, is a signature or a post's number. */
const fewest = { rows: 3, tiles: 8 };
const walled = /^\s*#.+#$/;
const dividingLine = /^\s*([-=_*])(\s*\1)*$/;

/** Text with no words and no markup is all map. Throws when there is no map, or more than one. */
export function findMap(lines: readonly TextLine[], look: MapLook): TextLine[] {
  const within = ({ first, last }: Span) => lines.slice(first, last + 1);
  const rowsOf = (span: Span) => within(span).flatMap(({ text }) => text || []);
  const isWhole = (span: Span) => look.isWhole(rowsOf(span));
  const isRow = markRows(lines, look.alphabet);
  const runs = runsOf(isRow);
  const whole = runs.filter(isWhole);
  refuseSecond(lines, whole);

  const isPost = lines.some(
    ({ text, isMarkup }, index) => isMarkup || (!isRow[index] && isWordy(text, look.alphabet)),
  );
  if (!isPost) {
    const hasText = ({ text }: TextLine) => text !== '';
    const first = lines.findIndex(hasText);
    if (first >= 0) return within({ first, last: lines.findLastIndex(hasText) });
  }

  const drawings = joined(runs, lines, whole[0]).filter((span) => {
    const rows = rowsOf(span);
    if (rows.length === 1 && /^\s*(\S)\1*$/.test(itemAt(rows, 0))) return false;
    return sum(rows.map((row) => tilesIn(row, look.alphabet))) >= fewest.tiles;
  });
  const maps = drawings.filter((span) => rowsOf(span).length >= fewest.rows || isWhole(span));
  refuseSecond(lines, maps);
  const map = maps[0] ?? drawings[0];
  if (!map) throw new InputError('There is no map in this text.');
  return within(isWhole(map) ? map : withSpoiltEnds(map, lines));
}

function refuseSecond(lines: readonly TextLine[], [one, other]: readonly Span[]): void {
  if (!one || !other) return;
  const { number, offset, text } = itemAt(lines, other.first);
  throw new InputError(
    `Line ${number}, column ${offset + text.search(/\S/) + 1}: a second map begins, ` +
      `after the one at line ${itemAt(lines, one.first).number}. Keep only one map.`,
  );
}

function markRows(lines: readonly TextLine[], alphabet: string): boolean[] {
  const isPlainRow = lines.map(
    ({ text }) => tilesIn(text, alphabet) > 0 && !isWordy(text, alphabet),
  );
  return lines.map(({ text }, index) => {
    if (isPlainRow[index]) return true;
    return [index - 1, index + 1].some(
      (beside) => isPlainRow[beside] && isSpoiltRow(text, itemAt(lines, beside).text, alphabet),
    );
  });
}

/** A row with words written in it, or after it. */
function isSpoiltRow(text: string, neighbour: string, alphabet: string): boolean {
  const width = neighbour.length;
  if (text.length === width) return walled.test(text);
  const start = text.slice(0, width);
  const isDrawn = tilesIn(start, alphabet) === start.replace(/\s/g, '').length;
  return isDrawn && /^\S\s/.test(text.slice(width - 1)) && !/^\s*#{1,4} \p{L}/u.test(text);
}

/** Mostly words. A row with one wrong letter, however often, is not, so that its mistake is reported. */
function isWordy(line: string, alphabet: string): boolean {
  if (!/\p{L}/u.test(line)) return false;
  const characters = Array.from(line.replace(/^\s*#{1,6} /, '').replace(/\s/g, ''));
  const strangers = characters.filter((character) => !alphabet.includes(character));
  return new Set(strangers).size >= 2 && strangers.length >= characters.length * 0.4;
}

function tilesIn(line: string, alphabet: string): number {
  let tiles = 0;
  for (const character of line) if (character > ' ' && alphabet.includes(character)) tiles++;
  return tiles;
}

function runsOf(isRow: readonly boolean[]): Span[] {
  const runs: Span[] = [];
  for (const [index, belongs] of isRow.entries()) {
    if (!belongs) continue;
    const run = runs.at(-1);
    if (run?.last === index - 1) run.last = index;
    else runs.push({ first: index, last: index });
  }
  return runs;
}

/** Puts together the parts of a map that blank lines, or one unreadable line, have split. */
function joined(runs: readonly Span[], lines: readonly TextLine[], whole?: Span): Span[] {
  const textAt = (index: number) => itemAt(lines, index).text;
  const isOneMap = (above: Span, below: Span) => {
    const between = lines.slice(above.last + 1, below.first);
    if (between.some(({ isMarkup }) => isMarkup)) return false;
    if (between.length > 1 && between.some(({ text }) => text !== '')) return false;
    if (above !== whole && below !== whole) return !whole || walled.test(textAt(above.last));
    // Beside a whole map, only what looks like more of its rows.
    const [edge, other] =
      above === whole ? [textAt(above.last), below] : [textAt(below.first), above];
    const alike = lines
      .slice(other.first, other.last + 1)
      .filter(
        ({ text }) => text.length === edge.length || (walled.test(text) && walled.test(edge)),
      );
    return alike.length > 1 || alike.some(({ text }) => !dividingLine.test(text));
  };
  const spans: Span[] = [];
  for (const [index, run] of runs.entries()) {
    const [above, span] = [runs[index - 1], spans.at(-1)];
    if (above && span && isOneMap(above, run)) span.last = run.last;
    else spans.push({ ...run });
  }
  return spans;
}

/** What an incomplete map lacks may be the line beside it, if that is as long as a row. */
function withSpoiltEnds({ first, last }: Span, lines: readonly TextLine[]): Span {
  const step = (end: number, by: number) => {
    const text = lines[end + by]?.text ?? '';
    const isAlike = text.length === itemAt(lines, end).text.length;
    return isAlike && !/\S\s+\S/.test(text) ? end + by : end;
  };
  return { first: step(first, -1), last: step(last, 1) };
}
