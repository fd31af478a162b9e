import { counted } from '../../words';
import { forecastOf } from '../forecast';
import type { Plan } from '../plan';

/** Something wrong with a plan, and where to show it. One with no place is about the whole plan. */
export interface Problem {
  /** An error keeps the plan from starting as it is. */
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly tie?: string;
  readonly entrant?: number;
  readonly round?: string;
}

/** What the organiser would regret in a plan that can be played. */
export function problemsOf(plan: Plan): Problem[] {
  return [...byeProblems(plan), ...evenLengths(plan), ...namesakes(plan), ...repeatedNames(plan)];
}

function byeProblems(plan: Plan): Problem[] {
  const { turnout } = forecastOf(plan);
  return plan.ties.flatMap(({ id, name, slots }): Problem[] => {
    if (turnout.get(id) !== 0 || slots.some(({ kind }) => kind !== 'bye')) return [];
    const message = `Nobody plays in ${name}, so a later tie has a bye.`;
    return [{ severity: 'warning', tie: id, message }];
  });
}

/** Only where somebody must go on: a table's tie may be drawn. */
function evenLengths({ rounds, ties }: Plan): Problem[] {
  const duels = new Set(
    ties.flatMap(({ round, slots, advance }) => (advance > 0 && slots.length === 2 ? round : [])),
  );
  return rounds.flatMap(({ id, name, contest }): Problem[] => {
    if (contest.kind !== 'best-of' || contest.matches % 2 === 1 || !duels.has(id)) return [];
    const message = `${name} is best of ${contest.matches}, which can end level and go to a tie-break.`;
    return [{ severity: 'warning', round: id, message }];
  });
}

function namesakes({ entrants }: Plan): Problem[] {
  return repeats(entrants).map(({ item, count }) => ({
    severity: 'warning',
    entrant: item.id,
    message: `${counted(count, 'entry', 'entries')} are called ${item.name}. Rename one in Entries.`,
  }));
}

function repeatedNames({ rounds }: Plan): Problem[] {
  return repeats(rounds).map(({ item, count }) => ({
    severity: 'warning',
    round: item.id,
    message: `${counted(count, 'round')} are called ${item.name}.`,
  }));
}

function repeats<Item extends { readonly name: string }>(items: readonly Item[]) {
  return [...Map.groupBy(items, ({ name }) => name).values()]
    .filter(({ length }) => length > 1)
    .flatMap((group) => group.map((item) => ({ item, count: group.length })));
}
