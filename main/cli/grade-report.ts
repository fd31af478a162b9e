import { plainText, printable } from '@shared/plain-text';
import { describeFlag, describeOutcome } from '@shared/grading/assessment';
import { type Grading, titleOf } from '@shared/grading/grading';
import { type AlikePair, likenessCaveat, percentAlike } from '@shared/grading/likeness';
import { countMarks, problemsOf, unclaimed } from '@shared/grading/mark-sheet';
import { describeBand, describePassRule } from '@shared/grading/scheme';
import type { GradingReport } from '@shared/ipc/grading';
import { counted, listed } from '@shared/words';
import { indented, table } from './output';

function titlesIn({ groups }: Grading, ids: readonly number[]): string[] {
  return ids.flatMap((id) => groups.filter((group) => group.id === id).map(titleOf));
}

function titlesOfPair(grading: Grading, [first, second]: AlikePair): string[] {
  return titlesIn(grading, [first.groupId, second.groupId]);
}

export function gradingJson(report: GradingReport, alike: readonly AlikePair[]) {
  const { grading, assessments, roll, title } = report;
  return {
    game: grading.game.id,
    seed: grading.seed,
    reference: grading.reference.name,
    scheme: grading.scheme,
    submissions: assessments.map(
      ({ group, outcome, wins, draws, losses, place, band, mark, flag }) => ({
        name: titleOf(group),
        outcome,
        wins,
        draws,
        losses,
        rank: place?.rank ?? null,
        band,
        mark,
        note: group.mark?.note ?? '',
        fault: group.fault,
        flag,
      }),
    ),
    title: title && {
      level: titlesIn(grading, title.groupIds),
      champions: title.decision && titlesIn(grading, title.decision.championIds),
    },
    students: roll.map(({ student: { name, id }, status, groupIds }) => ({
      name,
      id,
      status,
      submissions: titlesIn(grading, groupIds),
    })),
    alike: alike.map((pair) => ({
      submissions: titlesOfPair(grading, pair),
      percent: percentAlike(pair),
    })),
  };
}

export function gradingText(report: GradingReport, alike: readonly AlikePair[]): string {
  const { grading, assessments, roll, title: contested } = report;
  const { marked, total } = countMarks(assessments, roll);
  const section = (title: string, lines: readonly string[], shown = plainText) =>
    lines.length > 0 ? [`${title}\n${indented(lines.map(shown).join('\n'))}`] : [];
  const withStatus = (wanted: string) => roll.filter(({ status }) => status === wanted);
  return [
    `${plainText(grading.name)}: to pass, ${describePassRule(grading.scheme.pass)} against ${plainText(grading.reference.name)}. Seed ${grading.seed}.`,
    table(
      ['Submission', 'Outcome', 'Won', 'Drawn', 'Lost', 'Place', 'Band', 'Mark'],
      assessments.map((one) => [
        titleOf(one.group),
        describeOutcome(one),
        one.wins,
        one.draws,
        one.losses,
        String(one.place?.rank ?? ''),
        one.band ? describeBand(one.band) : '',
        one.flag ? `${one.flag.mark ?? ''}?` : String(one.mark ?? ''),
      ]),
    ),
    `${marked} of ${counted(total, roll.length > 0 ? 'student' : 'submission')} marked.`,
    ...section(
      'No match decided the title',
      contested?.decision === null
        ? [
            `Level in first place: ${listed(titlesIn(grading, contested.groupIds))}.`,
            'Decide with: ringside grade --champion SUBMISSION, or --no-champion',
          ]
        : [],
    ),
    ...section(
      'Marks to check. Keep one with --confirm SUBMISSION, or give another in the window',
      assessments.flatMap(({ group, flag }) =>
        flag ? [`${titleOf(group)}: ${describeFlag(flag)}`] : [],
      ),
    ),
    ...section(
      'Problems',
      assessments.flatMap((one) => {
        const problems = problemsOf({ ...one, flag: null }).join('\n');
        return problems ? [`${plainText(titleOf(one.group))}\n${indented(problems)}`] : [];
      }),
      printable,
    ),
    ...section(
      'Older versions',
      report.olderVersions.map(
        ({ groupId, note }) => `${listed(titlesIn(grading, [groupId]))}: ${note}`,
      ),
    ),
    ...section(
      'Handed in nothing',
      withStatus('missing').map(({ student }) => student.name),
    ),
    ...section(
      'Names to check in the window',
      withStatus('doubtful').map(
        ({ student, groupIds }) => `${student.name}: ${listed(titlesIn(grading, groupIds), 'or')}?`,
      ),
    ),
    ...section(
      'Not matched to anyone on the class list',
      roll.length > 0 ? unclaimed(assessments, roll).map(({ group }) => titleOf(group)) : [],
    ),
    ...section(
      `Similar code. ${likenessCaveat}`,
      alike.map((pair) => `${listed(titlesOfPair(grading, pair))}: ${percentAlike(pair)}%`),
    ),
  ].join('\n\n');
}
