import { Bracket } from '@shared/tournament/bracket';
import { finalPlacesOf } from '@shared/tournament/standings';
import type { Library } from '@main/store/library';

/** Copies what lists and seasons show. Call it in the transaction that adds to the log. */
export function recordOutcome({ tournaments }: Library, id: number, bracket: Bracket): void {
  tournaments.setCounts(id, bracket.plan.entrants.length, bracket.playedCount);
  tournaments.setPlaces(id, finalPlacesOf(bracket));
}

/** For the tournaments that were finished by a release that kept only their champions. */
export function recordOlderPlaces(library: Library): void {
  const { tournaments } = library.withHidden;
  const ids = tournaments.idsLackingPlaces();
  if (ids.length === 0) return;
  library.transaction(() => {
    for (const id of ids) {
      const bracket = readableBracket(library, id);
      if (bracket?.isFinished) tournaments.setPlaces(id, finalPlacesOf(bracket));
    }
  });
}

/** One tournament that cannot be read must not keep the library shut. Opening it says what is wrong. */
function readableBracket(library: Library, id: number): Bracket | null {
  try {
    const { plan, log } = library.withHidden.tournaments.get(id);
    return new Bracket(plan, log);
  } catch {
    return null;
  }
}
