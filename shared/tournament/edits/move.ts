import { bye } from '../formats/knockout';
import { findFormat } from '../formats/registry';
import type { Plan, Slot, Tie } from '../plan';
import type { Requested, Seat } from './edit';

/** Whether entrants start in this tie, and it could hold one more. */
export function hasFreeSeat(plan: Plan, { slots }: Tie): boolean {
  const seats = findFormat(plan.format).seatsInTie?.(plan.game, plan.options) ?? 0;
  return slots.length < seats && slots.some(isMovable);
}

export function isMovable({ kind }: Slot): boolean {
  return kind === 'entrant' || kind === 'bye';
}

/** A free seat counts as a bye. */
export function slotAt(plan: Plan, seat: Seat): Slot | undefined {
  const tie = plan.ties.find(({ id }) => id === seat.tie);
  return tie && seat.slot === tie.slots.length && hasFreeSeat(plan, tie)
    ? bye
    : tie?.slots[seat.slot];
}

export function objectionToMove(plan: Plan, { from, to }: Requested<'move'>): string | null {
  const [first, second] = [slotAt(plan, from), slotAt(plan, to)];
  if (!first || !second) return 'There is no such seat in this bracket.';
  if (!isMovable(first) || !isMovable(second))
    return 'This seat is decided by an earlier result, and cannot be changed.';
  const isSame = JSON.stringify(first) === JSON.stringify(second);
  return isSame || (from.tie === to.tie && first.kind !== second.kind)
    ? 'This change would have no effect.'
    : null;
}

export function applyMove(plan: Plan, { from, to }: Requested<'move'>): Plan {
  const [first = bye, second = bye] = [slotAt(plan, from), slotAt(plan, to)];
  if (first.kind === 'entrant' && second.kind === 'entrant')
    return exchangeEntrants(plan, first.entrant, second.entrant);
  return { ...plan, ties: withSlot(withSlot(plan.ties, from, second), to, first) };
}

/** A tie keeps a bye only where it would otherwise have one slot. */
export function withSlot(ties: readonly Tie[], seat: Seat, slot: Slot): Tie[] {
  return ties.map((tie) => {
    if (tie.id !== seat.tie) return tie;
    const slots = tie.slots.toSpliced(seat.slot, 1, slot);
    const filled = slots.filter(({ kind }) => kind !== 'bye');
    return { ...tie, slots: [...filled, bye, bye].slice(0, Math.max(filled.length, 2)) };
  });
}

/** Everywhere, seeding included, so that the plan is still the one that its format would draw. */
function exchangeEntrants(plan: Plan, first: number, second: number): Plan {
  const exchanged = (id: number) => (id === first ? second : id === second ? first : id);
  const byId = new Map(plan.entrants.map((entrant) => [entrant.id, entrant]));
  return {
    ...plan,
    entrants: plan.entrants.map((entrant) => byId.get(exchanged(entrant.id)) ?? entrant),
    tables: plan.tables.map((table) => ({ ...table, entrants: table.entrants.map(exchanged) })),
    ties: plan.ties.map((tie) => ({
      ...tie,
      slots: tie.slots.map((slot) =>
        slot.kind === 'entrant' ? { ...slot, entrant: exchanged(slot.entrant) } : slot,
      ),
    })),
  };
}
