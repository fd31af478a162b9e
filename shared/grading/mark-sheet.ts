import { listed } from '../words';
import { type Assessment, describeFlag, describeOutcome } from './assessment';
import { titleOf } from './grading';
import type { Attendance } from './roll-call';

type Cell = string | number | null;

/** Each number has a column to itself, as a spreadsheet would take "3-1-4" or "1-10" for a date. */
const heading = [
  'Student',
  'ID',
  'Email',
  'Submission',
  'Outcome',
  'Wins',
  'Draws',
  'Losses',
  'Tournament place',
  'Band from',
  'Band to',
  'Mark',
  'Note',
  'Problem',
];

/** A row for each student, then one for each submission that is not known to be anyone's. */
export function markSheet(assessments: readonly Assessment[], roll: readonly Attendance[]) {
  const byId = new Map(assessments.map((assessment) => [assessment.group.id, assessment]));
  const strays = unclaimed(assessments, roll);
  const caution = strays.length > 0 ? 'Check the submissions that are matched to nobody.' : '';
  const ofStudents = roll.map(({ student, status, groupIds, isTeachersWord }): Cell[] => {
    const { name, id, email } = student;
    const own = groupIds.flatMap((groupId) => byId.get(groupId) ?? []);
    if (status === 'found' && own[0]) return [name, id, email, ...cellsOf(own[0])];
    const blank = Array<Cell>(6).fill(null);
    if (status === 'missing')
      return [name, id, email, '', 'No submission', ...blank, 0, '', isTeachersWord ? '' : caution];
    const titles = own.map(({ group }) => titleOf(group));
    const doubt = `May have handed in ${listed(titles, 'or')}.`;
    return [name, id, email, '', 'To be matched', ...blank, null, '', doubt];
  });
  const others = strays.map((assessment): Cell[] => {
    const student = roll.length > 0 ? '' : assessment.group.author || assessment.group.name;
    return [student, '', '', ...cellsOf(assessment)];
  });
  return { heading, rows: [...ofStudents, ...others] };
}

/** The students' rows of the sheet, which without a class list are the submissions' rows. */
export function countMarks(assessments: readonly Assessment[], roll: readonly Attendance[]) {
  const marks = markSheet(assessments, roll).rows.map((row) => row[heading.indexOf('Mark')]);
  const ofStudents = roll.length > 0 ? marks.slice(0, roll.length) : marks;
  return {
    marked: ofStudents.filter((mark) => mark !== null).length,
    total: ofStudents.length,
    /** The rows of submissions that are matched to nobody on the class list. */
    strays: marks.length - ofStudents.length,
    /** Of all the rows. */
    blank: marks.filter((mark) => mark === null).length,
  };
}

export function unclaimed(assessments: readonly Assessment[], roll: readonly Attendance[]) {
  const claimed = new Set(roll.flatMap((one) => (one.status === 'found' ? one.groupIds : [])));
  return assessments.filter(({ group }) => !claimed.has(group.id));
}

function cellsOf(assessment: Assessment): Cell[] {
  const { group, wins, draws, losses, place, band, mark } = assessment;
  return [
    titleOf(group),
    describeOutcome(assessment),
    ...(group.fault ? [null, null, null] : [wins, draws, losses]),
    place?.rank ?? null,
    band?.min ?? null,
    band?.max ?? null,
    mark,
    group.mark?.note ?? '',
    problemsOf(assessment).join('\n'),
  ];
}

/** A spreadsheet's cell holds 32,767 characters, and a compiler can say far more. */
const longestOutput = 1000;

export function problemsOf(assessment: Assessment): string[] {
  const { group, meetings, outcome, hasPassed, place, flag } = assessment;
  const slip = meetings.find(({ own }) => own.problem);
  return [
    flag && describeFlag(flag),
    place?.awaitsTitle && 'This submission is level in first place, and the title is not decided.',
    place?.isDisqualified && 'This submission was disqualified from the tournament.',
    group.fault?.reason,
    group.fault?.output.trim().slice(0, longestOutput),
    slip && `${slip.title}: ${slip.own.problem?.reason}`,
    slip?.own.status === 'crash' && slip.own.problem?.stderr.trim().slice(-longestOutput),
    outcome === 'champion' &&
      !hasPassed &&
      'This submission won the tournament, but did not meet the pass rule.',
  ].flatMap((line) => line || []);
}
