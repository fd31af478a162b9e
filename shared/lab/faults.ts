import { type Status, statuses } from '../records/result';
import { capitalised, listed } from '../words';
import { type Side, sides } from './plan';
import type { Duel, Showing } from './sample';

type Failure = Exclude<Status, 'ok'>;

/** A version for which no match went well. */
export interface SteadyFault {
  readonly side: Side;
  /** Worst first. */
  readonly failures: readonly Failure[];
}

const verbs: Record<Failure, { readonly one: string; readonly both: string }> = {
  crash: { one: 'crashes', both: 'crash' },
  timeout: { one: 'runs out of time', both: 'run out of time' },
  invalid: { one: 'gives an unreadable reply', both: 'give an unreadable reply' },
};

export function steadyFaultsIn(duels: readonly Duel[]): SteadyFault[] {
  return sides.flatMap((side) => {
    const seen = new Set(duels.map((duel) => duel[side].status));
    if (seen.size === 0 || seen.has('ok')) return [];
    const failures = statuses.filter((status): status is Failure => seen.has(status));
    return [{ side, failures }];
  });
}

/** A version's first crash or timeout. An unreadable reply is worth showing only if all matches have one. */
export function firstFailure(
  { duels, faults }: { readonly duels: readonly Duel[]; readonly faults: readonly SteadyFault[] },
  side: Side,
): Showing | undefined {
  const showings = duels.map((duel) => duel[side]);
  const serious = showings.find(({ status }) => status === 'crash' || status === 'timeout');
  return serious ?? (faults.some((fault) => fault.side === side) ? showings[0] : undefined);
}

export function alwaysCrashes({ failures }: SteadyFault): boolean {
  return failures.every((failure) => failure === 'crash');
}

/** "Both bots crash in every match". */
export function describeFaults(faults: readonly SteadyFault[]): string {
  const [first, second] = faults;
  const does = ({ failures }: SteadyFault, who: 'one' | 'both') =>
    listed(
      failures.map((failure) => verbs[failure][who]),
      'or',
    );
  if (first && second && does(first, 'both') === does(second, 'both'))
    return `Both bots ${does(first, 'both')} in every match`;
  const each = faults.map((fault) => `the ${fault.side} version ${does(fault, 'one')}`);
  return `${capitalised(listed(each))} in every match`;
}
