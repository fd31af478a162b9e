import { readFile, stat } from 'node:fs/promises';
import Papa from 'papaparse';
import type { Student } from '@shared/grading/grading';
import { studentsIn } from '@shared/grading/students';
import { InputError } from '@shared/input-error';
import { megabyte } from '@shared/limits';
import { counted } from '@shared/words';
import { decodeText } from '@main/files/decode-text';
import { withUserPath } from '@main/files/file-errors';

const maxBytes = 2 * megabyte;
const maxStudents = 5000;
/** A comma comes last, as it also stands inside "Surname, Name". */
const delimiters = ['\t', ';', '|', ','];

export function readClassList(path: string): Promise<Student[]> {
  return withUserPath(path, async () => {
    if ((await stat(path)).size > maxBytes)
      throw new InputError(
        `The file is larger than a class list's limit of ${maxBytes / megabyte} MB.`,
      );
    return parseClassList(await readFile(path));
  });
}

export function parseClassList(bytes: Uint8Array): Student[] {
  const whole = decodeText(bytes).replace(/\r\n?/g, '\n');
  if (whole.includes('\0'))
    throw new InputError(
      'This file is not plain text, or is UTF-16. In your spreadsheet, choose Save As, and then CSV UTF-8.',
    );
  const [hint = '', declared] = /^"?sep=(.)"?.*\n/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);

  const { data, errors } = parse(text, declared ?? delimiterOf(text));
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) {
    const line = whole.slice(0, hint.length + (unclosed.index ?? 0)).split('\n').length;
    throw new InputError(`Line ${line} opens a quotation mark that is never closed.`);
  }
  const students = studentsIn(data);
  if (students.length > maxStudents)
    throw new InputError(`The class list passes the limit of ${counted(maxStudents, 'student')}.`);
  return students;
}

function parse(text: string, delimiter: string) {
  // A space before an opening quote would otherwise make the quote part of the cell.
  const tidy = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  return Papa.parse<string[]>(tidy, { delimiter, newline: '\n', skipEmptyLines: 'greedy' });
}

/** Papa Parse's own guess takes the comma in "Surname, Name" for the delimiter. */
function delimiterOf(text: string): string {
  const splitsMostRows = (delimiter: string) => {
    const { data } = parse(text, delimiter);
    return data.length > 0 && data.filter(({ length }) => length > 1).length >= data.length / 2;
  };
  return delimiters.find(splitsMostRows) ?? ',';
}
