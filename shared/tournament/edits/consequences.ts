import { listed, ordinal } from '../../words';
import type { Bracket } from '../bracket';
import { fixtureKeyOf } from '../fixture-key';
import type { MatchPlayed } from '../log';
import type { Entrant } from '../plan';
import { type PodiumStep, podiumOf } from '../standings';
import type { TieState } from '../tie-state';
import { matchTitle, tieTitle } from '../titles';

/** Any more who share a place are only counted. */
const mostNamed = 4;

export interface AffectedResult {
  readonly tieName: string;
  /** "Final, match 2". */
  readonly title: string;
  readonly played: MatchPlayed;
}

export interface Consequences {
  /** They stay in the log, and count again if the same entrants come to play the same match. */
  readonly voided: readonly AffectedResult[];
  /** Results, once voided, that count again. */
  readonly restored: readonly AffectedResult[];
  /** A sentence for the title, and for each other step of the podium, that changes hands. */
  readonly podiumChanges: readonly string[];
  /** Says which ties are left with too few for a match, if any newly are. */
  readonly shortage: string | null;
}

/** What going from one state of a tournament to another does to its results. */
export function consequencesOf(before: Bracket, after: Bracket): Consequences {
  const [old, current] = [resultsIn(before), resultsIn(after)];
  const missing = (from: typeof old, to: typeof old) =>
    [...from].flatMap(([key, result]) => (to.has(key) ? [] : [result]));
  return {
    voided: missing(old, current),
    restored: missing(current, old),
    podiumChanges: describePodiumChanges(podiumOf(before), podiumOf(after)),
    shortage: describeShortage(before, after),
  };
}

function describeShortage(before: Bracket, after: Bracket): string | null {
  const { name, seats } = after.plan.game;
  const isShort = (state: TieState | undefined) =>
    state &&
    state.players.length > Math.max(state.tie.advance, 1) &&
    state.players.length < seats.min;
  const short = after.ties.filter(
    (state) => isShort(state) && !isShort(before.findTie(state.tie.id)),
  );
  if (short.length === 0) return null;
  const titles = listed(short.map((state) => tieTitle(after, state)));
  return `A match of ${name} needs ${seats.min} bots, so ${titles} cannot be played, and will be decided by seeding.`;
}

function resultsIn(bracket: Bracket): Map<string, AffectedResult> {
  return new Map(
    bracket.ties.flatMap((state) =>
      state.matches.flatMap(({ played }) => {
        if (!played) return [];
        const title = matchTitle(bracket, state, played.fixture);
        return [
          [fixtureKeyOf(played), { tieName: tieTitle(bracket, state), title, played }] as const,
        ];
      }),
    ),
  );
}

function describePodiumChanges(before: PodiumStep[], after: PodiumStep[]): string[] {
  const holdersOf = (podium: PodiumStep[], rank: number) =>
    podium.find((step) => step.rank === rank)?.holders ?? [];
  if (before.length > 0 && after.length === 0) {
    const champions = namesOf(holdersOf(before, 1));
    return [
      `The title is taken from ${champions}. There is no champion and no podium until the remaining matches are played.`,
    ];
  }
  return [1, 2, 3].flatMap((rank) => {
    const [old, current] = [holdersOf(before, rank), holdersOf(after, rank)];
    const isKept = ({ id }: Entrant) => current.some((holder) => holder.id === id);
    if (old.length === current.length && old.every(isKept)) return [];
    const prize = rank === 1 ? 'The title' : `${ordinal(rank)} place`;
    if (old.length === 0) return `${prize} goes to ${namesOf(current)}.`;
    if (current.length === 0) return `Nobody takes ${ordinal(rank)} place any more.`;
    return `${prize} moves from ${namesOf(old)} to ${namesOf(current)}.`;
  });
}

function namesOf(holders: readonly Entrant[]): string {
  const names = holders.map(({ name }) => name);
  const others = names.length - mostNamed;
  return listed(others > 1 ? [...names.slice(0, mostNamed), `${others} others`] : names);
}
