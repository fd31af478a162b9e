import { InputError } from '../input-error';
import { listed } from '../words';

export interface MapLine {
  /** Its line in the file, from 1. */
  readonly number: number;
  readonly text: string;
}

const fence = /^\s*(```|~~~)/;
const underline = /^\s*={3,}$/;
const lookalikeSpaces = /[\u00a0\u2007\u202f]/g;

/**
 * The lines of a map file that hold the map, without what editors and forums put around it:
 * a byte-order mark, a Markdown fence, a title, blank lines and trailing spaces.
 * `alphabet` is every character that a row may hold; anything else is refused by position.
 */
export function mapLines(text: string, alphabet: string): MapLine[] {
  const lines = text
    .replace(/^\ufeff/, '')
    .replace(lookalikeSpaces, ' ')
    .split(/\r{0,3}\n|\r/)
    .map((line, index) => ({ number: index + 1, text: line.trimEnd() }));

  let body = withoutBlankEnds(insideFence(lines));
  if (body[0] && isTitle(body[0].text, alphabet)) {
    body = withoutBlankEnds(body.slice(underline.test(body[1]?.text ?? '') ? 2 : 1));
  }
  if (body.length === 0) throw new InputError('There is no map in this text.');
  body = withSpacedIndent(body);
  for (const line of body) refuseStrangers(line, alphabet);
  return body;
}

function insideFence(lines: MapLine[]): MapLine[] {
  const [opening, closing, another] = lines.filter((line) => fence.test(line.text));
  if (!opening) return lines;
  if (another) {
    throw new InputError(`Line ${another.number} opens a second code block. Keep only one map.`);
  }
  return lines.slice(opening.number, closing ? closing.number - 1 : undefined);
}

function withoutBlankEnds(lines: MapLine[]): MapLine[] {
  const hasText = (line: MapLine) => line.text !== '';
  return lines.slice(Math.max(lines.findIndex(hasText), 0), lines.findLastIndex(hasText) + 1);
}

/** Tabs that open every row shift none against another, so their width does not matter. */
function withSpacedIndent(lines: MapLine[]): MapLine[] {
  const depth = lines.reduce(
    (least, { text }) => (text === '' ? least : Math.min(least, text.search(/[^\t]/))),
    Infinity,
  );
  return lines.map(({ number, text }) => ({
    number,
    text: text.slice(depth).padStart(text.length),
  }));
}

/** Mostly words. A row with one wrong letter, however often, is not a title, so that its mistake is reported. */
function isTitle(line: string, alphabet: string): boolean {
  const characters = Array.from(line.replace(/^\s*#{1,6} /, '').replace(/\s/g, ''));
  const strangers = characters.filter((character) => !alphabet.includes(character));
  const isWordy = new Set(strangers).size >= 2 && strangers.length >= characters.length * 0.4;
  return isWordy && /\p{L}/u.test(line);
}

function refuseStrangers(line: MapLine, alphabet: string): void {
  for (const [index, character] of Array.from(line.text).entries()) {
    if (alphabet.includes(character)) continue;
    const place = `Line ${line.number}, column ${index + 1}`;
    if (character === '\t') {
      throw new InputError(`${place}: a tab could stand for any number of cells. Use spaces.`);
    }
    const allowed = alphabet.replace(/\s/g, '').split('');
    throw new InputError(
      `${place}: ${visible(character)} does not belong in a map, ` +
        `which is drawn with ${listed([...allowed, 'spaces'])}.`,
    );
  }
}

function visible(character: string): string {
  if (/[\p{L}\p{N}\p{P}\p{S}]/u.test(character)) return `"${character}"`;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return `the invisible character U+${code}`;
}
