import { ordinal } from '../../words';
import { matchesWon, type TieState } from '../tie-state';

/** How an entrant did in a decided tie, as the window, the projector and the exports all draw it. */
export interface SlotResult {
  /** Null in a drawn tie. */
  readonly fate: 'through' | 'out' | null;
  /** "2nd" or "Draw". */
  readonly place: string;
}

export function resultIn({ tie, places, forfeits }: TieState, entrant: number): SlotResult | null {
  const position = places?.findIndex((place) => place.entrant === entrant) ?? -1;
  const place = places?.[position];
  if (!place) return null;
  if (forfeits.includes(entrant)) return { fate: 'out', place: ordinal(place.rank) };
  if (tie.advance === 0 && places[1]?.rank === 1) return { fate: null, place: 'Draw' };
  return {
    fate: position < Math.max(tie.advance, 1) ? 'through' : 'out',
    place: ordinal(place.rank),
  };
}

/** Whether the matches won say more than the places do: in a duel of several, unless they end level. */
export function isToldByWins(state: TieState): boolean {
  const [first, second, ...others] = state.players.map(({ entrant }) => matchesWon(state, entrant));
  return others.length === 0 && state.matches.length > 1 && (!state.places || first !== second);
}
