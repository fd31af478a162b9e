import { valueFor } from '../collections';
import { regularMatchCount } from './fixtures';
import type { Plan, Round, Slot, Tie } from './plan';

export interface Forecast {
  /** Matches, sudden death aside. */
  readonly fewest: number;
  readonly most: number;
  /** By tie: how many entrants will reach it, if nobody leaves. */
  readonly turnout: ReadonlyMap<string, number>;
}

/** The ties that too few will reach for a match, and too many for all to go on. */
export function shortTiesOf(plan: Plan): Tie[] {
  const { min } = plan.game.seats;
  if (min <= 2) return [];
  const { turnout } = forecastOf(plan);
  return plan.ties.filter(({ id, advance }) => {
    const count = valueFor(turnout, id);
    return count > advance && count < min;
  });
}

/** The fewest and the most that a match may seat, as exits can make a tie smaller. */
export function seatsInMatches(plan: Plan): { min: number; max: number } {
  const max = plan.ties.reduce((most, { slots }) => Math.max(most, slots.length), 1);
  return { min: Math.min(Math.max(plan.game.seats.min, 2), max), max };
}

/** How much play a plan calls for, whatever the results. */
export function forecastOf(plan: Plan): Forecast {
  const rounds = new Map(plan.rounds.map((round) => [round.id, round]));
  const turnout = new Map<string, number>();
  const isFilled = (slot: Slot) => {
    if (slot.kind === 'place') return slot.place <= valueFor(turnout, slot.tie);
    return slot.kind === 'paired' ? slot.position < plan.entrants.length : slot.kind !== 'bye';
  };

  let [fewest, most] = [0, 0];
  const add = (
    round: Round,
    tieCount: number,
    { advance, resets }: Pick<Tie, 'advance' | 'resets'>,
  ) => {
    const length = regularMatchCount(plan, round);
    const canEndEarly = round.contest.kind === 'best-of' && advance <= 1;
    most += tieCount * length;
    if (resets === undefined)
      fewest += tieCount * (canEndEarly ? Math.floor(length / 2) + 1 : length);
  };
  for (const tie of plan.ties) {
    const round = valueFor(rounds, tie.round);
    const count = tie.slots.filter(isFilled).length;
    turnout.set(tie.id, count);
    if (round.contest.kind === 'runs' || count > Math.max(tie.advance, 1)) add(round, 1, tie);
  }
  for (const round of plan.rounds) add(round, round.undrawnTies ?? 0, { advance: 0 });
  return { fewest, most, turnout };
}
