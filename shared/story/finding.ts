import { itemAt, valueFor } from '../collections';
import type { Playback } from '../replay/playback';
import type { Bracket } from '../tournament/bracket';
import type { Standing } from '../tournament/standings';
import type { MatchState, TieState } from '../tournament/tie-state';

/** Null for a replay that cannot be played. */
export type OpenReplay = (matchId: number) => Playback | null;

/** What a story is made from. */
export interface Night {
  readonly bracket: Bracket;
  /** By entrant, best first. */
  readonly standings: ReadonlyMap<number, Standing>;
  readonly open: OpenReplay;
}

/** Something worth telling, before its replay has been read for the commentary. */
export interface Finding {
  readonly state: TieState;
  readonly match: MatchState | undefined;
  readonly entrant: number;
  readonly headline: string;
  readonly detail: string;
  /** Whose highlight tells it, if not the entrant's own. */
  readonly toldBy?: number;
  /** Without it, the replay opens on that highlight. */
  readonly frame?: number;
}

export interface Draft {
  readonly kind: 'path' | 'upsets' | 'closest' | 'comebacks';
  readonly title: string;
  readonly findings: readonly Finding[];
  readonly note: string | null;
}

const mostInChapter = 3;
export const mostInPath = 8;
/** Neighbours in the seeding or the standings are too alike for either's win to surprise. */
export const leastPlacesApart = 2;

/** The findings with the most merit, and one at most from a tie. Of equals, the one that was played later is told. */
export function best(findings: readonly (Finding & { readonly merit: number })[]): Finding[] {
  const ranked = findings.toReversed().sort((first, second) => second.merit - first.merit);
  return [...Map.groupBy(ranked, ({ state }) => state).values()]
    .slice(0, mostInChapter)
    .map((ofTie) => itemAt(ofTie, 0));
}

export function nameOf({ bracket }: Night, entrant: number): string {
  return valueFor(bracket.entrants, entrant).name;
}

export function rankOf({ standings }: Night, entrant: number): number {
  return valueFor(standings, entrant).rank;
}

export function isDisqualified({ bracket }: Night, entrant: number): boolean {
  return valueFor(bracket.entrants, entrant).exit === 'disqualified';
}

/** How each entrant did in a match, best first. */
export function finishersOf({ fixture, played }: MatchState) {
  return (played?.result.players ?? [])
    .map((player, seat) => ({ ...player, entrant: itemAt(fixture.seats, seat) }))
    .sort((first, second) => first.rank - second.rank);
}

export function finishesAhead(match: MatchState, entrant: number, other: number): boolean {
  const rankIn = (id: number) =>
    match.played?.result.players[match.fixture.seats.indexOf(id)]?.rank ?? Infinity;
  return rankIn(entrant) < rankIn(other);
}

/** The matches whose replays show the result that stands, and that no crash or timeout decided. */
export function soundMatches({ bracket }: Night) {
  return bracket.ties.flatMap((state) =>
    state.matches.flatMap((match) => {
      const { played, overruledBy } = match;
      if (!played || overruledBy) return [];
      const haveLeadersFailed = played.result.players.some(
        ({ rank, status }) => rank <= 2 && (status === 'crash' || status === 'timeout'),
      );
      return haveLeadersFailed ? [] : { state, match, matchId: played.matchId };
    }),
  );
}

/**
 * A gap between two scores, as a share of what was at stake. Where scores count down, as health
 * does, that is the score at the start: 1 against 0 is close when both began with 10.
 */
export function shareOfGap(higher: number, lower: number, opening: number): number {
  const scale = Math.max(Math.abs(higher), Math.abs(lower), Math.abs(opening));
  return scale === 0 ? 0 : (higher - lower) / scale;
}

export function openingScore(playback: Playback): number {
  return itemAt(playback.standingsOf(playback.stateAt(0)), 0).score;
}
