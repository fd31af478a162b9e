import { numberRepeats } from '../words';
import type { Role } from './class-list';
import type { Student } from './grading';
import { squashed } from './names';

export type Cells = readonly string[];

/** Rows that a spreadsheet or a learning platform adds among the students. */
const notAStudent = /^((grand)?totals?\d*|count|sum|average|pointspossible|studenttest)$/;

/** The students in the rows below the headings. */
export function studentsIn(rows: readonly Cells[], roles: readonly Role[]): Student[] {
  const students = rows
    .flatMap((row) => studentsInRow(row, roles))
    .map((student) => ({ ...student, key: squashed(student.name) }))
    .filter(({ name, key }) => name !== '' && !notAStudent.test(key));
  const keys = numberRepeats(students.map(({ key, id }) => `${key}/${squashed(id)}`));
  return students.map((student, index) => ({ ...student, key: keys[index] ?? '' }));
}

function studentsInRow(row: Cells, roles: readonly Role[]): Omit<Student, 'key'>[] {
  const cells = (role: Role) =>
    roles.flatMap((own, column) => (own === role ? [row[column] ?? ''] : []));
  const filled = (role: Role) => cells(role).filter(Boolean);
  // A spreadsheet may have saved 12 as 12.0.
  const whole = (cell = '') => cell.replace(/(?<=^\d+)[.,]0+$/, '');
  const team = whole(filled('group')[0]);

  if (roles.includes('member')) {
    return cells('member').map((name, index) => ({
      name,
      id: whole(cells('id')[index]),
      email: cells('email')[index] ?? '',
      team: team || filled('member').join(' and '),
    }));
  }
  const [id, email] = [whole(filled('id')[0]), filled('email')[0] ?? ''];
  const parts = (['first-name', 'middle-name', 'name', 'surname'] as const).flatMap(filled);
  return [{ name: parts.join(' ') || email || id, id, email, team }];
}
