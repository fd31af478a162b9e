import { InputError } from '../../input-error';
import type { Bracket } from '../bracket';
import { objectionToEntryCount } from '../draw-plan';
import { formatThatDrew } from '../formats/first-draws';
import { entrantSlot } from '../formats/knockout';
import type { Draw, Plan, Round } from '../plan';
import type { TieState } from '../tie-state';
import { hasFreeSeat, withSlot } from './move';

/** The draw with one more entrant in it, disturbing as few results as the format allows. */
export function admitLatecomer(bracket: Bracket, latecomer: number): Draw {
  const { plan } = bracket;
  const [game, format] = [plan.game, formatThatDrew(plan)];
  const ids = plan.entrants.map(({ id }) => id);
  const objection =
    objectionToEntryCount(ids.length + 1) ?? format.objection(game, ids.length + 1, plan.options);
  if (objection) throw new InputError(objection);

  const pairedRounds = bracket.ties.filter(({ tie }) => tie.slots[0]?.kind === 'paired');
  const hasPairedRound = pairedRounds.some(({ lineUp }) => lineUp !== null);
  if (hasPairedRound && pairedRounds.every(({ lineUp }) => lineUp !== null))
    throw new InputError('The last round is already paired, so a latecomer would play nobody.');

  const draw =
    (format.seatsInTie && inFreeSeat(bracket, latecomer)) ??
    format.admit?.(plan, latecomer, { hasPairedRound }) ??
    format.draw(game, [...ids, latecomer], plan.options);
  const standard = format.draw(game, ids, plan.options).rounds;
  return { ...draw, rounds: draw.rounds.map((round) => asEdited(round, plan, standard)) };
}

function inFreeSeat(bracket: Bracket, latecomer: number): Draw | null {
  const { rounds, ties, tables } = bracket.plan;
  const seatIn = ({ tie }: TieState) => {
    const slot = tie.slots.findIndex(({ kind }) => kind === 'bye');
    return slot < 0 && hasFreeSeat(bracket.plan, tie) ? tie.slots.length : slot;
  };
  const canFillMatch = ({ tie }: TieState) =>
    tie.slots.filter(({ kind }) => kind !== 'bye').length + 1 >= bracket.plan.game.seats.min;
  const losses = resultsAtStake(bracket);
  const cost = ({ tie }: TieState) => losses.get(tie.id) ?? 0;
  const seeding = new Map(bracket.plan.entrants.map(({ id }, index) => [id, index]));
  // The top seeds earned their byes, so the lowest gives one up first.
  const topSeed = ({ occupants }: TieState) =>
    Math.min(...occupants.map((id) => seeding.get(Number(id)) ?? seeding.size));
  const [best] = bracket.ties
    .filter((state) => seatIn(state) >= 0 && canFillMatch(state))
    .sort(
      (first, second) =>
        cost(first) - cost(second) ||
        first.players.length - second.players.length ||
        topSeed(second) - topSeed(first),
    );
  if (!best) return null;
  const seat = { tie: best.tie.id, slot: seatIn(best) };
  return { rounds, tables, ties: withSlot(ties, seat, entrantSlot(latecomer)) };
}

/** For each tie, the results in it and along its winner's way to the final. */
function resultsAtStake(bracket: Bracket): Map<string, number> {
  const atStake = new Map<string, number>();
  for (const { tie, matches } of bracket.ties.toReversed()) {
    const count = (atStake.get(tie.id) ?? 0) + matches.filter(({ played }) => played).length;
    atStake.set(tie.id, count);
    for (const slot of tie.slots) {
      if (slot.kind === 'place' && slot.place === 1) atStake.set(slot.tie, count);
    }
  }
  return atStake;
}

/** A round that is drawn again keeps what the organiser chose for it. */
function asEdited(round: Round, plan: Plan, standard: readonly Round[]): Round {
  const edited = plan.rounds.find(({ id }) => id === round.id);
  if (!edited) return round;
  const isRenamed = edited.name !== standard.find(({ id }) => id === round.id)?.name;
  return { ...edited, name: isRenamed ? edited.name : round.name };
}
