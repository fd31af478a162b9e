/** A line of a file, or the part of one between two tags. */
export interface TextLine {
  /** In the file, from 1. */
  readonly number: number;
  /** How many characters come before `text` on its line. */
  readonly offset: number;
  readonly text: string;
  /** Stands for a tag or a fence, and has no text. */
  readonly isMarkup?: boolean;
}

const lookalikeSpaces = /[\u00a0\u2007\u202f]/g;
const quoteMarks = /^(?:[ \t]{0,8}>){1,20}/;
const tagNames = 'code|pre|tt|quote|blockquote|spoiler|font|size|noparse';
/** A Markdown fence with its language, or a tag of BBCode or HTML. */
const markup = new RegExp(
  String.raw`((?:\x60{3,}|~{3,})(?: ?[a-z][a-z\d+]*$)?|[[<]/?(?:${tagNames}|${tagNames.toUpperCase()})(?:[= ][^\]>]{0,200})?[\]>])`,
);

/** Text as lines, without what editors and forums add: quote marks, tags and spare blanks. */
export function postLines(text: string): TextLine[] {
  const lines = text
    .replace(/^\ufeff/, '')
    .replace(lookalikeSpaces, ' ')
    .split(/\r{0,3}\n|\r/)
    .map((line) => line.trimEnd());
  const marks = lines.map((line) => quoteMarks.exec(line)?.[0].length ?? 0);
  // A mark that no neighbour has is no quotation: it may be a slip in a row.
  const quotes = marks.map((length, index) =>
    Math.min(length, Math.max(marks[index - 1] ?? 0, marks[index + 1] ?? 0)),
  );
  const isSpaced = lines.every((line, index) => !quotes[index] || !line[quotes[index]]?.trim());
  return lines.flatMap((line, index) => {
    if (line === '' && lines[index - 1] === '') return [];
    const offset = quotes[index] ? quotes[index] + Number(isSpaced) : 0;
    return splitAtMarkup({ number: index + 1, offset, text: line.slice(offset) });
  });
}

function splitAtMarkup(line: TextLine): TextLine[] {
  if (!/[`~[<]/.test(line.text)) return [line];
  const inline = /^(\s*`)([^`]+)`$/.exec(line.text);
  if (inline) {
    const [, opening = '', text = ''] = inline;
    return [{ ...line, offset: line.offset + opening.length, text: text.trimEnd() }];
  }
  let next = line.offset;
  return line.text.split(markup).map((part, index) => {
    const place = { number: line.number, offset: next };
    next += part.length;
    return index % 2 === 1
      ? { ...place, text: '', isMarkup: true }
      : { ...place, text: part.trimEnd() };
  });
}
