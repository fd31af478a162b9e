import type { Bracket } from '@shared/tournament/bracket';
import { championsOf } from '@shared/tournament/standings';
import type { Library } from '@main/store/library';

/** Copies what the list of tournaments shows. Call it in the transaction that adds to the log. */
export function recordOutcome({ tournaments }: Library, id: number, bracket: Bracket): void {
  tournaments.setCounts(id, bracket.plan.entrants.length, bracket.playedCount);
  tournaments.setChampions(id, championsOf(bracket));
}
