import { valueFor } from '../collections';
import { describeEvent } from '../games/events';
import type { Playback } from '../replay/playback';
import { momentOf } from '../show/commentary';
import { finish, type Steps } from '../steps';
import type { Bracket } from '../tournament/bracket';
import { isPlayedAlone } from '../tournament/plan';
import { standingsOf } from '../tournament/standings';
import type { MatchState, TieState } from '../tournament/tie-state';
import { championsPath } from './champions-path';
import { closestMatches } from './closest-matches';
import { comebacks } from './comebacks';
import type { Draft, Finding, Night, OpenReplay } from './finding';
import { leaderboardDrafts } from './leaderboard';
import { upsets } from './upsets';

/** What happened in a finished tournament, as the window and the exported page tell it. */
export type Story = readonly Chapter[];

export interface Chapter {
  readonly kind: Draft['kind'];
  readonly title: string;
  readonly moments: readonly Moment[];
  /** Why there is nothing to tell, or what was left out. */
  readonly note: string | null;
}

export interface Moment {
  /** The id of the entrant that it is about. */
  readonly entrant: number;
  /** Such as "Final, match 2". */
  readonly occasion: string;
  readonly headline: string;
  readonly detail: string;
  /** Null where no match was played, or its replay is damaged. */
  readonly replay: {
    readonly matchId: number;
    readonly frame: number;
    /** The commentary's line. */
    readonly highlight: string | null;
  } | null;
}

/** Empty until the tournament is finished. */
export function storyOf(bracket: Bracket, open: OpenReplay): Story {
  return finish(storyInSteps(bracket, open));
}

/** Stops after each replay that it reads. */
export function* storyInSteps(bracket: Bracket, open: OpenReplay): Steps<Story> {
  if (!bracket.isFinished) return [];
  const standings = new Map(standingsOf(bracket).map((row) => [row.entrant.id, row]));
  const night: Night = { bracket, standings, open };
  const drafts = isPlayedAlone(bracket.plan)
    ? leaderboardDrafts(night)
    : [championsPath(night), upsets(night), closestMatches(night), yield* comebacks(night)];
  const story: Chapter[] = [];
  for (const { findings, ...chapter } of drafts) {
    const moments: Moment[] = [];
    for (const finding of findings) {
      yield;
      moments.push(momentFrom(night, finding));
    }
    story.push({ ...chapter, moments });
  }
  return story;
}

function momentFrom(night: Night, finding: Finding): Moment {
  const { state, match, entrant, headline, detail } = finding;
  return {
    entrant,
    occasion: occasionOf(state, match),
    headline,
    detail: match?.overruledBy ? `${detail} The organiser overruled this match.` : detail,
    replay: replayFor(night, finding),
  };
}

function occasionOf({ tie, round, matches }: TieState, match: MatchState | undefined): string {
  if (match && round.contest.kind === 'runs') return `Run ${match.fixture.number}`;
  return match && matches.length > 1 ? `${tie.name}, match ${match.fixture.number}` : tie.name;
}

function replayFor({ bracket, open }: Night, finding: Finding): Moment['replay'] {
  const { match, frame, entrant, toldBy = entrant } = finding;
  const playback = match?.played && open(match.played.matchId);
  if (!match?.played || !playback) return null;
  const names = match.fixture.seats.map((id) => valueFor(bracket.entrants, id).name);
  const seat = match.fixture.seats.indexOf(toldBy);
  const moment = replayMoment(match.played.matchId, playback, names, { frame, seat });
  // An overruled match's replay tells of a result that no longer stands.
  return match.overruledBy ? { ...moment, highlight: null } : moment;
}

/** Without a frame, the moment is the last highlight of that seat, or of the match. */
export function replayMoment(
  matchId: number,
  playback: Playback,
  names: readonly string[],
  { frame, seat }: { readonly frame?: number; readonly seat?: number } = {},
) {
  const event = momentOf(playback, seat);
  return {
    matchId,
    frame: frame ?? event?.frame ?? playback.lastFrame,
    highlight: event && describeEvent(event, names),
  };
}
