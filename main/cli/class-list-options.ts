import type { Command } from 'commander';
import {
  type ClassListChoice,
  type ClassListReading,
  describeMatches,
  matchesAlmostNobody,
  roleSchema,
} from '@shared/grading/class-list';
import { InputError } from '@shared/input-error';
import { listed, quoted } from '@shared/words';
import { repeated } from './options';
import { say } from './output';

export interface ClassListOptions {
  readonly classList?: string;
  readonly column?: string[];
  readonly headingRow?: string;
  readonly encoding?: string;
}

export function addClassListOptions(command: Command): Command {
  return command
    .option('--class-list <csv>', 'shows who handed in nothing')
    .option(
      '--column <role=heading|number>',
      `what a column of the class list holds: ${listed(roleSchema.options, 'or')}; may be repeated`,
      repeated,
    )
    .option('--heading-row <number>', "the row of the class list's headings, or 0 for none")
    .option('--encoding <name>', "the class list's, such as windows-1251 (default: a guess)");
}

export function classListFrom(given: ClassListOptions): ClassListChoice | null {
  const { classList: path, column, headingRow, encoding } = given;
  if (!path) {
    if ((column ?? headingRow ?? encoding) === undefined) return null;
    throw new InputError('--column, --heading-row and --encoding need --class-list.');
  }
  if (headingRow !== undefined && !/^\d+$/.test(headingRow))
    throw new InputError(`--heading-row takes a row's number, not ${quoted(headingRow)}.`);
  return {
    path,
    encoding,
    headingRow: headingRow === undefined ? undefined : Number(headingRow),
    columns: column?.map(columnFrom),
  };
}

function columnFrom(text: string) {
  const [, word, column = ''] = /^([^=]*)=(.+)$/.exec(text) ?? [];
  const role = roleSchema.safeParse(word).data;
  if (role) return { role, column: /^\d+$/.test(column) ? Number(column) : column };
  throw new InputError(
    `--column takes a role and a column, such as surname=2, not ${quoted(text)}. The roles are ${listed(roleSchema.options)}.`,
  );
}

/** Says how the list was read, and refuses one that would give nearly everyone zero. */
export function reviewClassList(reading: ClassListReading): void {
  const { encoding, headingRow, columns, students } = reading;
  const used = columns.flatMap(({ heading, role }, index) =>
    role === 'none' ? [] : [`${role}=${index + 1}${heading && ` (${quoted(heading)})`}`],
  );
  const headings = headingRow === 0 ? 'no headings' : `headings in row ${headingRow}`;
  say(`Class list: ${describeMatches(reading)}.`);
  say(`Read as ${encoding}, with ${headings}. Columns: ${used.join(', ')}.`);
  if (!matchesAlmostNobody(reading)) return;
  const names = students.slice(0, 3).map(({ name }) => quoted(name));
  throw new InputError(
    `The class list matches almost nobody who handed in. The list begins with ${listed(names)}. ` +
      'Check that it is the list of this class, or correct --column or --encoding. ' +
      'To match students by hand, leave out --class-list and add the list in the window.',
  );
}
