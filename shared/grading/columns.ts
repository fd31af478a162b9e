import { range } from '../collections';
import { InputError } from '../input-error';
import { listed, quoted } from '../words';
import {
  type ClassListChoice,
  type Column,
  isNameRole,
  type Role,
  type SheetRow,
} from './class-list';
import { guessRoles, kindOfCell } from './guess-roles';
import { roleOfHeading } from './headings';
import { squashed } from './names';
import { countMatches, type Signature } from './roll-call';
import { type Cells, studentsIn } from './students';

type Choice = Pick<ClassListChoice, 'headingRow' | 'columns'>;

/** Titles and notes may stand above the headings. */
export const deepestHeading = 12;

/** Finds the headings, the rows of students below them, and what each column holds. */
export function layOut(sheet: readonly SheetRow[], handIns: readonly Signature[], choice: Choice) {
  const rows = sheet.filter((row) => row.number === choice.headingRow || !isComment(row));
  const headingRow = choice.headingRow ?? findHeadings(rows, handIns, choice)?.number ?? 0;
  const headings = rows.find(({ number }) => number === headingRow)?.cells ?? [];
  const body = (headingRow === 0 ? belowTitles(rows) : rows).filter(
    ({ number, cells }) => number > headingRow && cells.join() !== headings.join(),
  );
  const cells = body.map((row) => row.cells);
  const width = cells.reduce((widest, row) => Math.max(widest, row.length), headings.length);
  const titles = range(width).map((column) => headings[column] ?? '');
  const roles = withChosen(guessRoles(headings, cells, width, handIns), titles, choice);
  const columns = titles.map((heading, at): Column => ({ heading, role: roles[at] ?? 'none' }));
  return { headingRow, columns, body, students: studentsIn(cells, roles) };
}

function isComment({ cells: [first = ''] }: SheetRow): boolean {
  return /^#\s*\p{L}/u.test(first) && roleOfHeading(first) === 'none';
}

function belowTitles(rows: readonly SheetRow[]): readonly SheetRow[] {
  const isWide = ({ cells }: SheetRow) => cells.filter(Boolean).length > 1;
  return rows.filter(isWide).length > rows.length / 2 ? rows.slice(rows.findIndex(isWide)) : rows;
}

function findHeadings(rows: readonly SheetRow[], handIns: readonly Signature[], choice: Choice) {
  const named = new Set(
    choice.columns
      ?.map(({ column }) => column)
      .filter(isText)
      .map(squashed),
  );
  const top = rows.slice(0, deepestHeading);
  const scores = top.map(({ cells }) =>
    cells.some((cell) => cell && named.has(squashed(cell))) ? Infinity : headingScore(cells),
  );
  const best = Math.max(0, ...scores);
  const first = scores.indexOf(best);
  // A title such as "Students" may stand above a heading "Name".
  const known = best > 0 ? top[scores[first + 1] === best ? first + 1 : first] : undefined;
  const [start, ...rest] = belowTitles(rows);
  if (known && start && known.number >= start.number) return known;
  return start && isUnlike(start.cells, rest, handIns) ? start : known;
}

const isText = (column: string | number) => typeof column === 'string';

function headingScore(cells: Cells): number {
  const known = cells.filter((cell) => !['none', 'group'].includes(roleOfHeading(cell)));
  // Ho, Adi and the like are people's names as well as headings, and "Student 1" may be anyone.
  const isAlsoName = (cell: string) => /^(ho|ten|adi?|nim|nis|nimi|.|.*\d)$/u.test(squashed(cell));
  return known.length === 1 && known.every(isAlsoName) ? 0 : known.length;
}

/** Headings in any language: words above a column of numbers or addresses, and nobody's name. */
function isUnlike(first: Cells, rest: readonly SheetRow[], handIns: readonly Signature[]): boolean {
  const isWordAboveData = (cell: string, column: number) => {
    const below = rest.flatMap(({ cells }) => cells[column] || []).map(kindOfCell);
    const data = below.filter((kind) => kind !== 'words');
    return kindOfCell(cell) === 'words' && data.length > 0 && data.length >= below.length * 0.9;
  };
  if (first.some((cell) => ['id', 'email'].includes(kindOfCell(cell)))) return false;
  const roles = first.map((cell): Role => (kindOfCell(cell) === 'words' ? 'name' : 'none'));
  const isAnyone = countMatches(studentsIn([first], roles), handIns).certain > 0;
  return first.some(isWordAboveData) && !isAnyone;
}

/** A chosen column takes the place of those that were guessed to hold the same. */
function withChosen(guessed: readonly Role[], headings: Cells, { columns = [] }: Choice): Role[] {
  const chosen = new Map(columns.map(({ column, role }) => [indexOf(column, headings), role]));
  const halves: readonly Role[] = ['first-name', 'middle-name', 'surname'];
  const replaces = (role: Role, guess: Role) =>
    role === guess ||
    (isNameRole(role) && isNameRole(guess) && !(halves.includes(role) && halves.includes(guess)));
  return guessed.map((guess, column) => {
    const isReplaced = [...chosen.values()].some((role) => replaces(role, guess));
    return chosen.get(column) ?? (isReplaced ? 'none' : guess);
  });
}

function indexOf(column: string | number, headings: Cells): number {
  const at = isText(column)
    ? headings.findIndex((heading) => heading && squashed(heading) === squashed(column))
    : column - 1;
  if (at >= 0 && at < headings.length) return at;
  const all = headings.map((heading, index) => `${index + 1}${heading && ` (${quoted(heading)})`}`);
  const wanted = isText(column) ? quoted(column) : column;
  throw new InputError(`The class list has no column ${wanted}. Choose ${listed(all, 'or')}.`);
}
