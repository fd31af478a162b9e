import { itemAt } from '../collections';
import { type MatchResult, outcomeOf } from '../records/result';
import type { Rivalry } from '../tournament/reports/head-to-head';

/** As a rival, this is the whole field: only a first place wins. As a tournament, there is none. */
export const none = 0;
/** The sign of a rival's rank less one's own. */
export const leads = { won: 1, drawn: 0, lost: -1 };

/** What was neither won nor lost was drawn, or was played alone. */
interface Tally {
  readonly played: number;
  readonly won: number;
  readonly lost: number;
}

/** How often an entry finished ahead of a rival, and behind it. */
export interface Meeting extends Tally {
  readonly entryId: number;
  readonly rivalId: number;
  readonly tournamentId: number;
}

/**
 * What one match adds, given its entries in seat order. An entry may have several seats, and still
 * wins or loses a match only once against each rival.
 */
export function meetingsIn(
  tournamentId: number,
  entryIds: readonly number[],
  result: MatchResult,
): Meeting[] {
  const meetings = new Map<string, Meeting>();
  const add = (entryId: number, rivalId: number, lead: number) => {
    const tally = { played: 1, won: Number(lead > 0), lost: Number(lead < 0) };
    meetings.set(`${entryId} ${rivalId} ${lead}`, { entryId, rivalId, tournamentId, ...tally });
  };
  const rankOf = (seat: number) => itemAt(result.players, seat).rank;
  for (const [seat, entryId] of entryIds.entries()) {
    add(entryId, none, leads[outcomeOf(result, seat) ?? 'drawn']);
    for (const [other, rivalId] of entryIds.entries()) {
      if (rivalId !== entryId) add(entryId, rivalId, Math.sign(rankOf(other) - rankOf(seat)));
    }
  }
  return [...meetings.values()];
}

export function rivalryOf(tallies: readonly Tally[]): Rivalry {
  const rivalry = { won: 0, drawn: 0, lost: 0 };
  for (const { played, won, lost } of tallies) {
    rivalry.won += won;
    rivalry.drawn += played - won - lost;
    rivalry.lost += lost;
  }
  return rivalry;
}

export function matchCountOf({ won, drawn, lost }: Rivalry): number {
  return won + drawn + lost;
}
