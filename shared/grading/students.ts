import { range } from '../collections';
import { InputError } from '../input-error';
import { numberRepeats } from '../words';
import type { Student } from './grading';
import { squashed } from './names';

type Row = readonly string[];
type Role = 'given' | 'middle' | 'family' | 'name' | 'id' | 'email' | 'team';

/** Matched against headings without their case, accents and spaces. */
const headings: readonly (readonly [Role, RegExp])[] = [
  ['given', /^(student)?((first|given|fore)names?|first|prenom|vorname|nombres?|ten)$/],
  ['middle', /^middle(names?)?$/],
  [
    'family',
    /^(student)?((last|family|sur)names?|last|nomdefamille|nachname|familienname|apellidos?|sobrenome|ho|holot|hodem)$/,
  ],
  [
    'name',
    /^((student|full|pupil)s?(names?)?|names?|(sur|last)name(first)?name|nom|nomprenom|nomcomplet|etudiant|nome|alumno|nombrecompleto|ho(va)?ten)$/,
  ],
  ['email', /^(student)?(e?mail(address|adresse)?|courriel|adressedecourriel|correo)$/],
  [
    'id',
    /^((student|sisuser|user)?id(number)?|student(number|no)|username|login|matrikel(nummer|nr)|matricul[ae]|numeroetudiant|mssv)$/,
  ],
  ['team', /^(groups?|team|groupe|gruppe|grupo|equipe|nhom)(name|number|no)?$/],
];

/** Rows that a spreadsheet or a learning platform adds among the students. */
const notAStudent = /^((grand)?totals?\d*|count|sum|average|pointspossible|studenttest)$/;
/** Titles and notes may stand above the headings. */
const deepestHeading = 12;

/** The students in a sheet's cells, with or without headings. */
export function studentsIn(sheet: readonly Row[]): Student[] {
  const rows = sheet
    .map((row) => row.map((cell) => cell.normalize().replace(/\s+/g, ' ').trim()))
    .filter((row) => row.some((cell) => /[\p{L}\p{N}]/u.test(cell)) && !isComment(row));
  const { roles, body } = underHeadings(rows) ?? withoutHeadings(rows);
  const students = body
    .map((row) => studentIn(row, roles))
    .filter(({ name }) => name !== '' && !notAStudent.test(squashed(name)));
  if (students.length === 0)
    throw new InputError(
      'The class list has no students. Add a column of names, or of ID numbers.',
    );
  const keys = numberRepeats(students.map(({ name, id }) => `${squashed(name)}/${squashed(id)}`));
  return students.map((student, index) => ({ key: keys[index] ?? '', ...student }));
}

function isComment([first = '']: Row): boolean {
  return /^#\s*\p{L}/u.test(first) && !roleOf(first);
}

function roleOf(heading: string): Role | null {
  const text = squashed(heading.replace(/\(.*\)/, ''));
  return headings.find(([, pattern]) => pattern.test(text))?.[0] ?? null;
}

function underHeadings(rows: readonly Row[]) {
  const scores = rows.slice(0, deepestHeading).map(headingScore);
  const best = Math.max(0, ...scores);
  // A title such as "Students" may stand above a heading "Name".
  const first = scores.indexOf(best);
  const at = scores[first + 1] === best ? first + 1 : first;
  const heading = rows[at];
  if (best === 0 || !heading) return null;
  const body = rows.slice(at + 1).filter((row) => row.join() !== heading.join());
  const roles = heading.map(roleOf);
  // An unquoted "Surname, Name" in a list of one column was split at its comma.
  if (roles.length === 1 && roles[0] === 'name') roles.push('name', 'name');
  if (roles.some((role) => role && !['id', 'email', 'team'].includes(role))) return { roles, body };
  const guessed = rolesByContent(body);
  return { roles: guessed.map((guess, column) => roles[column] ?? guess), body };
}

function headingScore(row: Row): number {
  const roles = row.map(roleOf).filter((role) => role !== null && role !== 'team');
  // Ho and Ten are people's names as well as headings.
  const isAlsoName = roles.length === 1 && row.some((cell) => /^(ho|ten)$/.test(squashed(cell)));
  return isAlsoName ? 0 : roles.length;
}

function withoutHeadings(rows: readonly Row[]) {
  const isWide = (row: Row) => row.filter(Boolean).length > 1;
  const hasColumns = rows.filter(isWide).length > rows.length / 2;
  const body = hasColumns ? rows.slice(rows.findIndex(isWide)) : rows;
  return { roles: rolesByContent(body), body };
}

function rolesByContent(rows: readonly Row[]): (Role | null)[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  let nameColumns = 0;
  return range(width).map((column) => {
    const cells = rows.flatMap((row) => row[column] || []);
    const isMostly = (pattern: RegExp) =>
      cells.filter((cell) => pattern.test(cell)).length > cells.length / 2;
    if (isMostly(/^\S+@\S+$/)) return 'email';
    if (isMostly(/^(group|team)\s*\S+$/i)) return 'team';
    if (isMostly(/^[a-z]*\d{4,}[a-z]*$/i)) return 'id';
    if (!isMostly(/^(?=\D*$).*?(\p{L}.*\p{L}|\p{Lo})/u)) return null;
    // A further column that says the same of everyone is their course, not their name.
    const isVaried = cells.length < 3 || new Set(cells).size > 1;
    return (nameColumns === 0 || isVaried) && ++nameColumns <= 2 ? 'name' : null;
  });
}

function studentIn(row: Row, roles: readonly (Role | null)[]): Omit<Student, 'key'> {
  const cells = (role: Role) => row.filter((cell, column) => cell && roles[column] === role);
  const [given, family] = [cells('given'), cells('family')];
  // A column "Name" is the other half of the name when only one half has a column of its own.
  const rest = given.length > 0 && family.length > 0 ? [] : cells('name');
  // A spreadsheet may have saved 12 as 12.0.
  const first = (role: Role) => (cells(role)[0] ?? '').replace(/(?<=^\d+)[.,]0+$/, '');
  const [id, email, team] = [first('id'), first('email'), first('team')];
  const name = [...given, ...cells('middle'), ...rest, ...family].join(' ') || email || id;
  return { name, id, email, team };
}
