import { valueFor } from '../../collections';
import { counted, quoted } from '../../words';
import type { Plan, PlanMap } from '../plan';
import { mapsOf } from '../round-maps';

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

/** The rounds that would be played on a map with too few starts. */
export function seatingProblems(plan: Plan, startsOn: (map: PlanMap) => number): Problem[] {
  const starts = new Map(plan.maps.map((map) => [map, startsOn(map)]));
  const seats = new Map<string, number>();
  for (const { round, slots } of plan.ties)
    seats.set(round, Math.max(seats.get(round) ?? 0, slots.length));

  return plan.rounds.flatMap((round) => {
    const needed = seats.get(round.id) ?? 0;
    return mapsOf(plan, round)
      .filter((map) => valueFor(starts, map) < needed)
      .map((map): Problem => ({
        severity: 'error',
        round: round.id,
        message: `The map ${quoted(map.name)} has starts for ${starts.get(map)} bots, and ${round.name} needs ${needed}.`,
      }));
  });
}

function byeProblems(plan: Plan): Problem[] {
  return plan.ties.flatMap(({ id, name, slots }): Problem[] => {
    if (slots.some(({ kind }) => kind !== 'bye')) return [];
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
    const message = `${name} is best of ${contest.matches}, so both entries can win the same number of matches.`;
    return [{ severity: 'warning', round: id, message }];
  });
}

function namesakes({ entrants }: Plan): Problem[] {
  return repeats(entrants).map(({ item, count }) => ({
    severity: 'warning',
    entrant: item.id,
    message: `${counted(count, 'entry', 'entries')} are called ${item.name}.`,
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
