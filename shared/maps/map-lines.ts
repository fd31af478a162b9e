import { InputError } from '../input-error';
import { listed } from '../words';
import { findMap, type MapLook } from './find-map';
import { postLines, type TextLine } from './post-lines';

/** The lines of a text that hold its map. A character that no row may hold is refused by position. */
export function mapLines(text: string, look: MapLook): TextLine[] {
  const lines = withSpacedIndent(findMap(postLines(text), look));
  for (const line of lines) refuseStrangers(line, look.alphabet);
  return lines;
}

/** Says where the map is, if the text holds anything else. */
export function describeFind(text: string, look: MapLook): string | undefined {
  const lines = postLines(text);
  const found = findMap(lines, look);
  const count = (some: readonly TextLine[]) => some.filter((line) => line.text !== '').length;
  if (count(found) === count(lines)) return undefined;
  const [first, last] = [found[0]?.number, found.at(-1)?.number];
  const place = first === last ? `line ${first}` : `lines ${first} to ${last}`;
  return `The map was found on ${place}. The rest of the text was left out.`;
}

/** Tabs that open every row alike shift none against another, so their width does not matter. */
function withSpacedIndent(lines: TextLine[]): TextLine[] {
  let indent = /^\s*/.exec(lines[0]?.text ?? '')?.[0] ?? '';
  for (const { text } of lines) {
    let shared = 0;
    while (shared < indent.length && text[shared] === indent[shared]) shared++;
    if (text !== '') indent = indent.slice(0, shared);
  }
  return lines.map((line) => ({
    ...line,
    text: line.text.slice(indent.length).padStart(line.text.length),
  }));
}

function refuseStrangers(line: TextLine, alphabet: string): void {
  for (const [index, character] of Array.from(line.text).entries()) {
    if (alphabet.includes(character)) continue;
    const place = `Line ${line.number}, column ${line.offset + index + 1}`;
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
