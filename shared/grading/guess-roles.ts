import { range } from '../collections';
import { isNameRole, type Role } from './class-list';
import { roleOfHeading } from './headings';
import { countMatches, type Signature } from './roll-call';
import { type Cells, studentsIn } from './students';

type Roles = readonly Role[];

/** A gradebook has hundreds of columns, and names its students in the first few. */
const mostColumnsTried = 8;

export function kindOfCell(cell: string): 'email' | 'group' | 'id' | 'words' | 'other' {
  if (/^[^\s@]+@[^\s@]+$/.test(cell)) return 'email';
  if (/^(group|team)\s*\S+$/i.test(cell)) return 'group';
  if (/^[a-z\d/-]+$/i.test(cell) && cell.replace(/\D/g, '').length >= 4)
    return /^\d+[/-]\d+[/-]\d+$/.test(cell) ? 'other' : 'id';
  return /^(?=\D*$).*?(\p{L}.*\p{L}|\p{Lo})/u.test(cell) ? 'words' : 'other';
}

/** What one column holds, going by its cells alone. */
class Contents {
  private readonly cells: Cells;
  private readonly distinctCount: number;

  constructor(rows: readonly Cells[], column: number) {
    this.cells = rows.flatMap((row) => row[column] || []);
    this.distinctCount = new Set(this.cells).size;
  }

  get isEmpty(): boolean {
    return this.cells.length === 0;
  }

  get hasRepeats(): boolean {
    return this.distinctCount < this.cells.length;
  }

  /** A column that says the same of everyone is their course, not their name. */
  get isVaried(): boolean {
    return this.cells.length < 3 || this.distinctCount > 1;
  }

  isMostly(test: (cell: string) => boolean): boolean {
    return this.cells.filter(test).length > this.cells.length / 2;
  }

  holds(kind: ReturnType<typeof kindOfCell>): boolean {
    return this.isMostly((cell) => kindOfCell(cell) === kind);
  }
}

/** Goes by the headings, then by the cells, and changes whatever makes more hand-ins match. */
export function guessRoles(
  headings: Cells,
  rows: readonly Cells[],
  width: number,
  handIns: readonly Signature[],
): Roles {
  const contents = range(width).map((column) => new Contents(rows, column));
  const said = contents.map((own, at) =>
    own.isEmpty ? 'none' : roleOfHeading(headings[at] ?? ''),
  );
  // An unquoted "Surname, Name" in a list of one column was split at its comma.
  if (headings.length === 1 && said[0] === 'name') said.fill('name', 0, 3);
  const isSplit = headings.length === 1;
  const first = withContents(isSplit ? said : withoutRivals(said, contents), contents);

  // Half a name fits too, so a column that no heading vouches for has to fit exactly.
  const trustsHeadings = said.some(isNameRole);
  const scoreOf = (roles: Roles) => {
    const { certain, exact } = countMatches(studentsIn(rows, roles), handIns);
    return certain + (trustsHeadings ? certain : exact);
  };
  let best = { roles: first, score: scoreOf(first) };
  for (const alternatives of [otherNames, otherIds, otherGroups]) {
    if (best.score === handIns.length * 2) break;
    for (const roles of alternatives(best.roles, said, contents)) {
      const score = scoreOf(roles);
      if (score > best.score) best = { roles, score };
    }
  }
  return best.roles;
}

/** Of two columns that hold the same, one is used. Two surnames are both part of the name. */
function withoutRivals(said: Roles, contents: readonly Contents[]): Roles {
  const count = (role: Role) => said.filter((own) => own === role).length;
  if (count('member') > 1) return said.map((role) => (isPartOfName(role) ? 'none' : role));
  const hasHalves = count('first-name') > 0 && count('surname') > 0;
  // A column of row numbers may be headed "ID" too.
  const longId = said.findIndex((role, at) => role === 'id' && contents[at]?.holds('id'));
  return said.map((role, column) => {
    if (role === 'member') return said.some(isPartOfName) ? 'none' : 'name';
    if (role === 'name' && hasHalves) return 'none';
    const used = role === 'id' && longId !== -1 ? longId : said.indexOf(role);
    return role === 'surname' || column === used ? role : 'none';
  });
}

const isPartOfName = (role: Role) => isNameRole(role) && role !== 'member';

/** Fills in what no heading gave. */
function withContents(said: Roles, contents: readonly Contents[]): Roles {
  const roles = [...said];
  const free = () => [...contents.entries()].filter(([column]) => roles[column] === 'none');
  for (const role of ['email', 'group', 'id'] as const) {
    const [column] = free().find(([, own]) => own.holds(role)) ?? [];
    if (column !== undefined && !roles.includes(role)) roles[column] = role;
  }
  if (roles.some(isNameRole)) return roles;
  const words = free().filter(([, own]) => own.holds('words'));
  const varied = words.filter(([, own]) => own.isVaried);
  for (const [column] of varied.length > 0 ? varied.slice(0, 2) : words.slice(0, 1))
    roles[column] = 'name';
  return roles;
}

function columnsWhere(contents: readonly Contents[], test: (own: Contents, at: number) => boolean) {
  return contents.flatMap((own, at) => (test(own, at) ? [at] : [])).slice(0, mostColumnsTried);
}

/** One column of whole names, any two columns together, or a column for each member of a team. */
function otherNames(roles: Roles, said: Roles, contents: readonly Contents[]): Roles[] {
  const words = columnsWhere(contents, (own) => own.holds('words'));
  const whole = words.filter((at) => contents[at]?.isMostly((cell) => /\s|\p{Lo}/u.test(cell)));
  const pairs = words.flatMap((one, index) => words.slice(index + 1).map((other) => [one, other]));
  const people = whole.filter((at) => roles[at] !== 'group' && !contents[at]?.hasRepeats);
  const using = (columns: readonly number[], roleAt: (column: number) => Role) =>
    roles.map((role, at) => (columns.includes(at) ? roleAt(at) : isNameRole(role) ? 'none' : role));
  const halfAt = (column: number) => {
    const role = said[column] ?? 'none';
    return isPartOfName(role) ? role : 'name';
  };
  return [
    ...whole.map((column) => using([column], () => 'name')),
    ...pairs.map((pair) => using(pair, halfAt)),
    ...(people.length > 1 ? [using(people, () => 'member')] : []),
  ];
}

function otherIds(roles: Roles, said: Roles, contents: readonly Contents[]): Roles[] {
  const couldBe = (own: Contents, at: number) =>
    roles[at] === 'none' &&
    !isNameRole(said[at] ?? 'none') &&
    !own.hasRepeats &&
    own.isMostly((cell) => /^\S+$/.test(cell));
  return columnsWhere(contents, couldBe).map((column) => moved(roles, 'id', column));
}

function otherGroups(roles: Roles, said: Roles, contents: readonly Contents[]): Roles[] {
  const couldBe = (own: Contents, at: number) =>
    roles[at] === 'none' &&
    !isNameRole(said[at] ?? 'none') &&
    (own.hasRepeats || roles.includes('member')) &&
    own.isMostly((cell) => /\p{L}/u.test(cell));
  return columnsWhere(contents, couldBe).map((column) => moved(roles, 'group', column));
}

function moved(roles: Roles, role: Role, column: number): Roles {
  return roles.map((own, at) => (at === column ? role : own === role ? 'none' : own));
}
