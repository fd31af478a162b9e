import { valueFor } from '../collections';
import { resultIn } from '../tournament/diagram/slot-result';
import type { TieState } from '../tournament/tie-state';
import { ordinal } from '../words';
import {
  best,
  type Draft,
  finishesAhead,
  isDisqualified,
  leastPlacesApart,
  nameOf,
  type Night,
  rankOf,
} from './finding';

/**
 * Ties that went against the order. In a knockout that is the seeding. A table has a better
 * measure of who was stronger, which is where they finished.
 */
export function upsets(night: Night): Draft {
  const seeds = new Map(night.bracket.plan.entrants.map(({ id }, index) => [id, index + 1]));
  const findings = night.bracket.ties.flatMap((state) => {
    const isKnockout = state.tie.table === undefined;
    const placeOf = (id: number) => (isKnockout ? valueFor(seeds, id) : rankOf(night, id));
    const inOrder = (fate: 'through' | 'out') =>
      playersWith(night, state, fate).sort((first, second) => placeOf(first) - placeOf(second));
    const [entrant, favourite] = [inOrder('through').at(-1), inOrder('out').at(0)];
    if (entrant === undefined || favourite === undefined) return [];
    const gap = placeOf(entrant) - placeOf(favourite);
    const match = state.matches.findLast((each) => finishesAhead(each, entrant, favourite));
    if (gap < leastPlacesApart || !match) return [];
    const [low, high] = [entrant, favourite].map((id) => ordinal(placeOf(id)));
    const verb = state.players.length > 2 ? 'finishes ahead of' : 'beats';
    return {
      state,
      match,
      entrant,
      toldBy: favourite,
      headline: `${nameOf(night, entrant)} ${verb} ${nameOf(night, favourite)}`,
      detail: isKnockout
        ? `They were seeded ${low} and ${high}.`
        : `They finished the tournament ${low} and ${high}.`,
      merit: gap,
    };
  });
  const note = findings.length === 0 ? 'No favourite lost to a much lower entrant.' : null;
  return { kind: 'upsets', title: 'Upsets', findings: best(findings), note };
}

function playersWith(night: Night, state: TieState, fate: 'through' | 'out'): number[] {
  return state.players
    .map(({ entrant }) => entrant)
    .filter((id) => resultIn(state, id)?.fate === fate && !isDisqualified(night, id));
}
