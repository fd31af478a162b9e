import { counted, ordinal } from '../../words';
import type { Plan, Round, Slot } from '../plan';
import { mapsOf } from '../round-maps';

/** "Best of 3 · Arena". */
export function describeRound(plan: Plan, round: Round): string {
  const { contest } = round;
  const names = mapsOf(plan, round).map(({ name }) => name);
  const maps = round.maps || names.length < plan.maps.length ? names : [];
  let length: string;
  if (contest.kind === 'runs') length = counted(contest.matches, 'run');
  else if (contest.kind === 'best-of')
    length = contest.matches === 1 ? 'One match' : `Best of ${contest.matches}`;
  else length = counted(contest.matchesPerMap, 'match', 'matches');
  if (contest.kind === 'every-map' && plan.maps.length > 0) length += ' on every map';
  return maps.length > 0 ? `${length} · ${maps.join(', ')}` : length;
}

/** What stands in a slot until somebody does. */
export function describeSource(plan: Plan, slot: Slot): string {
  if (slot.kind === 'standing') {
    const table = plan.tables.find(({ id }) => id === slot.table);
    return `${ordinal(slot.place)} in ${table?.name}`;
  }
  const source = slot.kind === 'place' && plan.ties.find(({ id }) => id === slot.tie);
  if (!source) return 'To be paired';
  const { name, slots, advance } = source;
  if (slot.place === 1) return `Winner of ${name}`;
  return slots.length === 2 && advance === 1
    ? `Loser of ${name}`
    : `${ordinal(slot.place)} in ${name}`;
}
