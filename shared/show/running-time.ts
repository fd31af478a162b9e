import { sum, valueFor } from '../collections';
import type { Bracket } from '../tournament/bracket';
import { describeDuration } from '../tournament/diagram/duration';
import { regularMatchCount } from '../tournament/fixtures';
import { forecastOf } from '../tournament/forecast';
import { isPlayedAlone } from '../tournament/plan';
import { matchesWon, type TieState } from '../tournament/tie-state';
import { kindsInIntroduction } from './introduction';
import type { Position } from './position';
import { finalHoldMs } from './reel-player';
import type { Scene } from './scene';

/** How long autoplay rests on a scene. Null where it waits: a replay ends by itself. */
export const holdMs = {
  opening: 7000,
  briefing: 18_000,
  maps: 5000,
  'line-up': 4500,
  waiting: null,
  replay: null,
  result: 6000,
  bracket: 6000,
  table: 6000,
  podium: 14_000,
  awards: 14_000,
  season: 14_000,
} satisfies Record<Scene['kind'], number | null>;

export const usualReplaySeconds = 30;

/** A short match is not stretched, so a night of them takes about this share of its replays' time. */
const leastReplayShare = 0.5;

/** The two differ as matches may be short, a tie may end early, and a final may be reset. */
export interface RunningTime {
  readonly shortestMs: number;
  readonly longestMs: number;
}

/**
 * From the start of a position's scene to the awards, with autoplay on.
 * Given the revealed bracket, it can tell nothing of the results to come.
 */
export function runningTimeOf(
  bracket: Bracket,
  { stage, page = 0 }: Position,
  replaySeconds: number,
  haveStandingsMoved = false,
): RunningTime {
  const { plan } = bracket;
  const { turnout } = forecastOf(plan);
  const isAlone = isPlayedAlone(plan);
  const standingsMs = isAlone || plan.ties.length > 1 ? holdMs.bracket : 0;
  const matchMs = (replayShare: number) =>
    holdMs['line-up'] + 1000 * replaySeconds * replayShare + finalHoldMs + holdMs.result;
  // The standings follow every run, but only the last match of a tie.
  const tieMs = (matches: number, replayShare: number) =>
    matches * matchMs(replayShare) + standingsMs * (isAlone ? matches : Math.min(matches, 1));

  const sceneMs = {
    opening: () =>
      sum(
        kindsInIntroduction(bracket)
          .slice(page)
          .map((kind) => holdMs[kind] ?? 0),
      ),
    'line-up': () => 0,
    replay: () => -holdMs['line-up'],
    result: () => holdMs.result + (haveStandingsMoved ? standingsMs : 0),
    standings: () => holdMs.bracket,
    podium: () => 0,
    awards: () => -holdMs.podium,
    season: () => -holdMs.podium,
  }[stage]();
  let shortestMs = sceneMs + holdMs.podium;
  let longestMs = shortestMs;
  const add = (tieCount: number, { fewest, most }: MatchCount) => {
    shortestMs += tieCount * tieMs(fewest, leastReplayShare);
    longestMs += tieCount * tieMs(most, 1);
  };
  for (const state of bracket.ties) {
    const isContest = valueFor(turnout, state.tie.id) > Math.max(state.tie.advance, 1);
    if (!state.places && (isContest || isAlone)) add(1, matchesLeft(bracket, state));
  }
  for (const round of plan.rounds) {
    const most = regularMatchCount(plan, round);
    add(round.undrawnTies ?? 0, { fewest: majorityOf(most), most });
  }
  return { shortestMs, longestMs };
}

interface MatchCount {
  readonly fewest: number;
  readonly most: number;
}

/** An open tie has at least one to come, if only in sudden death. */
function matchesLeft({ plan }: Bracket, state: TieState): MatchCount {
  const { tie, round, players, matches } = state;
  const length = regularMatchCount(plan, round);
  const most = Math.max(length - matches.filter(({ played }) => played).length, 1);
  if (tie.resets !== undefined && players.length === 0) return { fewest: 0, most };
  if (round.contest.kind !== 'best-of' || tie.advance > 1) return { fewest: most, most };
  const lead = Math.max(0, ...players.map(({ entrant }) => matchesWon(state, entrant)));
  return { fewest: Math.min(Math.max(majorityOf(length) - lead, 1), most), most };
}

function majorityOf(matches: number): number {
  return Math.floor(matches / 2) + 1;
}

/** "about 12 minutes", or "12 to 17 minutes". */
export function describeRunningTime({ shortestMs, longestMs }: RunningTime): string {
  const [shortest, longest] = [describeDuration(shortestMs), describeDuration(longestMs)];
  if (shortest === longest || shortestMs < 60_000) return longest;
  const [, from = '', unit = ''] = shortest.split(' ');
  const to = longest.replace('about ', '');
  return to.includes(unit) ? `${from} to ${to}` : `${from} ${unit} to ${to}`;
}
