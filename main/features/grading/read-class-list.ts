import { readFile, stat } from 'node:fs/promises';
import Papa from 'papaparse';
import { sum } from '@shared/collections';
import {
  type ClassListChoice,
  type ClassListReading,
  noStudents,
  type SheetRow,
} from '@shared/grading/class-list';
import { deepestHeading, layOut } from '@shared/grading/columns';
import { callRoll, countMatches, type Signature } from '@shared/grading/roll-call';
import { InputError } from '@shared/input-error';
import { megabyte } from '@shared/limits';
import { counted } from '@shared/words';
import { decodeText, encodingOf } from '@main/files/decode-text';
import { withUserPath } from '@main/files/file-errors';

const maxBytes = 2 * megabyte;
const maxStudents = 5000;
/** A comma comes last, as it also stands inside "Surname, Name". */
const delimiters = ['\t', ';', '|', ','];

/** Unlike the preview, refuses a list in which no student is found. */
export async function readClassList(choice: ClassListChoice, handIns: readonly Signature[]) {
  const reading = await previewClassList(choice, handIns);
  if (reading.students.length === 0) throw new InputError(`${choice.path}: ${noStudents}`);
  return reading;
}

export function previewClassList(choice: ClassListChoice, handIns: readonly Signature[]) {
  const { path } = choice;
  return withUserPath(path, async () => {
    if ((await stat(path)).size > maxBytes)
      throw new InputError(
        `The file is larger than a class list's limit of ${maxBytes / megabyte} MB.`,
      );
    return parseClassList(await readFile(path), handIns, choice);
  });
}

export function parseClassList(
  bytes: Uint8Array,
  handIns: readonly Signature[] = [],
  choice: Omit<ClassListChoice, 'path'> = {},
): ClassListReading {
  const encoding = encodingOf(bytes, choice.encoding);
  const sheet = sheetIn(decodeText(bytes, encoding));
  const tooMany = `The class list passes the limit of ${counted(maxStudents, 'student')}.`;
  if (sheet.length > maxStudents * 2) throw new InputError(tooMany);
  const { headingRow, columns, body, students } = layOut(sheet, handIns, choice);
  if (students.length > maxStudents) throw new InputError(tooMany);

  const inBody = new Set(body);
  const swallower = sheet.find(
    (row) => inBody.has(row) && row.spanning.some((at) => columns[at]?.role !== 'none'),
  );
  if (swallower) throw strayQuote(swallower.line);

  const groups = handIns.map((handIn, index) => ({ versionId: 0, ...handIn, id: index + 1 }));
  return {
    encoding,
    headingRow,
    columns,
    topRows: sheet.slice(0, deepestHeading).map(({ number, cells }) => ({ number, cells })),
    students,
    roll: callRoll({ students, groups, claims: {} }),
    handInCount: handIns.filter(({ handIn, author }) => author || !handIn?.isNameMissing).length,
    matchedCount: countMatches(students, handIns).likely,
  };
}

interface ParsedRow extends SheetRow {
  readonly line: number;
  /** The columns whose cell has more in it than a name that was broken in two. */
  readonly spanning: readonly number[];
}

function sheetIn(decoded: string): ParsedRow[] {
  const whole = decoded.replace(/\r\n?/g, '\n');
  if (whole.includes('\0'))
    throw new InputError(
      'This file is not plain text, or is UTF-16. In your spreadsheet, choose Save As, and then CSV UTF-8.',
    );
  const [hint = '', declared] = /^"?sep=(.)"?.*\n/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const delimiter = declared ?? delimiterOf(text);
  const { data, errors } = parse(text, delimiter);
  const misquoted = new Set(errors.map(({ row }) => row));
  const widths = Map.groupBy(data.filter(hasContent), ({ length }) => length);
  const [width = 1] = [...widths].sort(([, one], [, other]) => other.length - one.length)[0] ?? [];

  let nextLine = hint ? 2 : 1;
  const rows = data.map((raw, index): ParsedRow => {
    const line = nextLine;
    const lineCount = 1 + sum(raw.map((cell) => occurrences(cell, '\n')));
    nextLine += lineCount;
    // Two stray quotes are a well-formed cell, but it holds enough delimiters for a row on each line.
    const holdsRows = occurrences(raw.join(delimiter), delimiter) >= (width - 1) * lineCount;
    if (misquoted.has(index) || (lineCount > 1 && holdsRows)) throw strayQuote(line);
    const spans = (cell: string) =>
      occurrences(cell.trim(), '\n') > Number(!cell.includes(delimiter));
    return {
      number: index + 1,
      line,
      cells: raw.map((cell) => cell.normalize().replace(/\s+/g, ' ').trim()),
      spanning: raw.flatMap((cell, column) => (spans(cell) ? [column] : [])),
    };
  });
  return rows.filter(({ cells }) => hasContent(cells));
}

const hasContent = (cells: readonly string[]) => cells.some((cell) => /[\p{L}\p{N}]/u.test(cell));
const occurrences = (text: string, part: string) => text.split(part).length - 1;

function strayQuote(line: number): InputError {
  return new InputError(
    `Line ${line} opens a quotation mark that is not closed at the end of its cell. Close it or remove it.`,
  );
}

function parse(text: string, delimiter: string) {
  // A space before an opening quote would otherwise make the quote part of the cell.
  const tidy = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  return Papa.parse<string[]>(tidy, { delimiter, newline: '\n' });
}

/** Papa Parse's own guess takes the comma in "Surname, Name" for the delimiter. */
function delimiterOf(text: string): string {
  const splitsMostRows = (delimiter: string) => {
    const rows = parse(text, delimiter).data.filter(hasContent);
    return rows.length > 0 && rows.filter(({ length }) => length > 1).length >= rows.length / 2;
  };
  return delimiters.find(splitsMostRows) ?? ',';
}
