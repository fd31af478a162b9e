import type { Bracket } from '@shared/tournament/bracket';
import { type Standing, standingsOf } from '@shared/tournament/standings';

const known = new WeakMap<Bracket, readonly Standing[]>();

/** Worked out once for all views. On screen, a bracket that changes gets a new identity. */
export function shownStandings(bracket: Bracket): readonly Standing[] {
  const standings = known.get(bracket) ?? standingsOf(bracket);
  known.set(bracket, standings);
  return standings;
}
