import { z } from 'zod';
import { counted } from '../words';
import type { Student } from './grading';
import type { Attendance } from './roll-call';

/** What a column can hold. The keys are also the command line's words. */
export const roleLabels = {
  name: 'Name',
  'first-name': 'First name',
  'middle-name': 'Middle name',
  surname: 'Surname',
  member: 'Team member',
  id: 'ID or username',
  email: 'Email',
  group: 'Group',
  none: 'Not used',
} as const;

export type Role = keyof typeof roleLabels;
export const roleSchema = z.enum(Object.keys(roleLabels) as Role[]);

export function isNameRole(role: Role): boolean {
  return !['id', 'email', 'group', 'none'].includes(role);
}

/** A class list, and how to read it. Whatever is left out is guessed. */
export const classListChoiceSchema = z.object({
  path: z.string().min(1),
  encoding: z.string().optional(),
  /** As a spreadsheet numbers it, or 0 when the list has no headings. */
  headingRow: z.int().min(0).optional(),
  /** Each by its heading, or by its number from 1. */
  columns: z
    .array(z.object({ column: z.union([z.string(), z.int()]), role: roleSchema }))
    .optional(),
});

export type ClassListChoice = z.infer<typeof classListChoiceSchema>;

/** A row that has something in it, with the number that a spreadsheet gives it. */
export interface SheetRow {
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Column {
  readonly heading: string;
  readonly role: Role;
}

/** How a class list was read, and what came of it. */
export interface ClassListReading {
  readonly encoding: string;
  readonly headingRow: number;
  readonly columns: readonly Column[];
  /** The first few, among which the headings may be chosen. */
  readonly topRows: readonly SheetRow[];
  readonly students: readonly Student[];
  readonly roll: readonly Attendance[];
  readonly handInCount: number;
  /** How many submissions are, or very likely are, by someone on the list. */
  readonly matchedCount: number;
}

export const noStudents =
  'The class list has no students. Add a column of names, or of ID numbers.';

/** Such a list is another class's, or is read wrongly, and would give nearly everyone zero. */
export function matchesAlmostNobody({ students, handInCount, matchedCount }: ClassListReading) {
  return matchedCount < Math.min(students.length, handInCount) / 4;
}

export function describeMatches({ students, handInCount, matchedCount }: ClassListReading): string {
  const handIns = counted(handInCount, 'submission');
  const matches = handInCount > 0 ? `, who match ${matchedCount} of ${handIns}` : '';
  return `${counted(students.length, 'student')}${matches}`;
}
