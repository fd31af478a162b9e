import { itemAt } from '../collections';
import { winningSeat } from '../records/result';
import type { Playback } from '../replay/playback';
import type { Steps } from '../steps';
import { resultIn } from '../tournament/diagram/slot-result';
import type { MatchState, TieState } from '../tournament/tie-state';
import { counted, figureOf } from '../words';
import {
  best,
  type Draft,
  finishesAhead,
  isDisqualified,
  nameOf,
  type Night,
  openingScore,
  shareOfGap,
  soundMatches,
} from './finding';

/** A replay must be played through to be judged, so only a tournament's last ones are. */
const mostRead = { replays: 200, frames: 12_000 };
const samplesOfMatch = 100;
/** Half the score behind, a fifth of the way in, or a fifth behind at half time. */
const leastDepth = 0.1;

/** Winners who were behind: on matches in a tie, or on the score in a match. */
export function* comebacks(night: Night): Steps<Draft> {
  const findings = night.bracket.ties.flatMap((state) => inTie(night, state));
  const matches = soundMatches(night);
  const inMatches = [];
  let [replays, frames] = [0, 0];
  for (const { state, match, matchId } of matches.toReversed()) {
    if (replays >= mostRead.replays || frames >= mostRead.frames) break;
    yield;
    const playback = night.open(matchId);
    replays++;
    frames += playback?.lastFrame ?? 0;
    if (playback) inMatches.unshift(...inMatch(night, state, match, playback));
  }
  const told = best(
    [...findings, ...inMatches].filter((each) => !isDisqualified(night, each.entrant)),
  );
  const notes = [
    told.length === 0 && 'No winner was ever far behind.',
    replays < matches.length &&
      `Only the last ${counted(replays, 'replay was', 'replays were')} searched.`,
  ];
  const note = notes.filter(Boolean).join(' ') || null;
  return { kind: 'comebacks', title: 'Comebacks', findings: told, note };
}

function inTie(night: Night, state: TieState) {
  const [entrant, other] = state.places?.map((place) => place.entrant) ?? [];
  if (entrant === undefined || other === undefined || state.players.length !== 2) return [];
  if (resultIn(state, entrant)?.fate !== 'through') return [];
  let [wins, losses] = [0, 0];
  let lowest = { wins, losses };
  for (const match of state.matches) {
    if (finishesAhead(match, entrant, other)) wins++;
    if (finishesAhead(match, other, entrant)) losses++;
    if (losses - wins > lowest.losses - lowest.wins) lowest = { wins, losses };
  }
  if (lowest.losses === 0 || wins <= losses) return [];
  return {
    state,
    match: state.matches.findLast((match) => finishesAhead(match, entrant, other)),
    entrant,
    headline: `${nameOf(night, entrant)} comes back against ${nameOf(night, other)}`,
    detail: `It was behind by ${lowest.wins} to ${lowest.losses} in matches, and won ${wins} to ${losses}.`,
    // On the scale of a depth: a match behind is like half the score behind, late in a match.
    merit: 0.4 * (lowest.losses - lowest.wins),
  };
}

function inMatch(night: Night, state: TieState, match: MatchState, playback: Playback) {
  const seat = winningSeat(playback.replay.result.players);
  const low = seat === null ? null : lowPointOf(playback, seat);
  if (seat === null || !low) return [];
  const entrant = itemAt(match.fixture.seats, seat);
  const leader = itemAt(match.fixture.seats, low.leader);
  const { turn, score } = playback.game.vocabulary;
  return [
    {
      state,
      match,
      entrant,
      headline: `${nameOf(night, entrant)} comes back against ${nameOf(night, leader)}`,
      detail: `It was behind in ${turn} ${playback.turnAt(low.frame)} of ${playback.lastTurn}. ${score}: ${figureOf(low.score)} to ${figureOf(low.leaderScore)}.`,
      frame: low.frame,
      merit: low.depth,
    },
  ];
}

/** Where a seat was worst off. A gap counts for more the later it is, as less time is left. */
function lowPointOf(playback: Playback, seat: number) {
  const { lastFrame } = playback;
  const opening = openingScore(playback);
  const stride = Math.ceil(lastFrame / samplesOfMatch);
  let low = null;
  for (let frame = stride; frame < lastFrame; frame += stride) {
    const standings = playback.standingsOf(playback.stateAt(frame));
    const { rank, score } = itemAt(standings, seat);
    const leader = standings.findIndex((standing) => standing.rank === 1);
    const leaderScore = standings[leader]?.score;
    if (rank === 1 || leaderScore === undefined) continue;
    const depth = (shareOfGap(leaderScore, score, opening) * frame) / lastFrame;
    if (depth >= (low?.depth ?? leastDepth)) low = { frame, depth, score, leader, leaderScore };
  }
  return low;
}
