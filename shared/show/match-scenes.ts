import { itemAt, valueFor } from '../collections';
import { winningSeat } from '../records/result';
import type { Bracket } from '../tournament/bracket';
import { regularMatchCount } from '../tournament/fixtures';
import { type Standing, standingsOf } from '../tournament/standings';
import { matchesWon, type MatchState, type TieState } from '../tournament/tie-state';
import { counted, listed } from '../words';
import { type Billing, contestantOf, type MatchScene, type ResultScene } from './scene';

export interface TieMatch {
  readonly state: TieState;
  readonly match: MatchState;
}

export function matchScene(kind: MatchScene['kind'], bracket: Bracket, next: TieMatch): MatchScene {
  const standings = new Map(standingsOf(bracket).map((row) => [row.entrant.id, row]));
  const { seats } = next.match.fixture;
  const corners = seats.map((id) => {
    const standing = valueFor(standings, id);
    const form = describeForm(standing, seats.length === 1);
    return { contestant: contestantOf(standing.entrant), form, wins: winsOf(bracket, next, id) };
  });
  return { kind, ...billingOf(bracket, next), corners };
}

export function resultScene(bracket: Bracket, shown: TieMatch): ResultScene {
  const { fixture, played, overruledBy } = shown.match;
  const { tie, places } = shown.state;
  const isAlone = fixture.seats.length === 1;
  const through = isAlone ? [] : (places?.slice(0, tie.advance) ?? []);
  const finishers = (played?.result.players ?? [])
    .map(({ rank, score, status }, seat) => {
      const id = itemAt(fixture.seats, seat);
      const contestant = contestantOf(valueFor(bracket.entrants, id));
      const goesOn = through.some(({ entrant }) => entrant === id);
      return { contestant, seat, rank, score, status, goesOn, wins: winsOf(bracket, shown, id) };
    })
    .sort((first, second) => first.rank - second.rank);

  const { contestant, score } = itemAt(finishers, 0);
  const outcome = winningSeat(finishers) === null ? 'A draw' : `${contestant.name} wins`;
  const overruling =
    overruledBy && ['Overruled by the organiser', overruledBy.note].filter(Boolean);
  return {
    kind: 'result',
    ...billingOf(bracket, shown),
    headline: isAlone ? `${contestant.name} scores ${score.toLocaleString('en')}` : outcome,
    remarks: [overruling?.join(': '), !isAlone && describeOutcome(bracket, shown)].filter(
      (remark) => typeof remark === 'string',
    ),
    isOverruled: overruledBy !== null,
    scoreHeading: bracket.plan.game.vocabulary.score,
    finishers,
  };
}

/** Tells the terms of the tie, which are public, and never how many matches it will take. */
function billingOf({ plan }: Bracket, { state, match }: TieMatch): Billing {
  const { number, isSuddenDeath, mapVersionId } = match.fixture;
  const { round, tie } = state;
  const length = regularMatchCount(plan, round);
  const places = {
    'best-of': `Match ${number}, best of ${length}`,
    'every-map': `Match ${number} of ${length}`,
    runs: `Run ${number} of ${length}`,
  };
  const place = isSuddenDeath ? 'Sudden death' : length > 1 && places[round.contest.kind];
  const map = plan.maps.find(({ versionId }) => versionId === mapVersionId);
  return {
    title: round.contest.kind === 'runs' ? round.name : tie.name,
    details: [place, map?.name].filter((detail) => typeof detail === 'string'),
  };
}

function describeForm({ played, wins, summary }: Standing, isAlone: boolean): string {
  if (played === 0) return isAlone ? 'First run' : 'First match tonight';
  if (isAlone) return summary;
  return wins === 0 ? 'No win yet' : `Won ${wins} of ${counted(played, 'match', 'matches')}`;
}

function winsOf({ plan }: Bracket, { state, match }: TieMatch, entrant: number): number | null {
  if (match.fixture.seats.length === 1 || regularMatchCount(plan, state.round) === 1) return null;
  return matchesWon(state, entrant);
}

function describeOutcome(bracket: Bracket, { state, match }: TieMatch): string | null {
  const { tie, places, matches } = state;
  if (!places) {
    const next = matches.find(({ played }) => played === null);
    if (!next?.fixture.isSuddenDeath) return null;
    return match.fixture.isSuddenDeath
      ? 'Still equal: sudden death continues'
      : 'Equal results: sudden death is next';
  }
  const nameOf = ({ entrant }: { entrant: number }) => valueFor(bracket.entrants, entrant).name;
  if (tie.advance > 1) return `${listed(places.slice(0, tie.advance).map(nameOf))} advance`;
  if (matches.length === 1) return null;
  const winner = itemAt(places, 0);
  if (winningSeat(places) === null) return 'The tie is drawn';
  return `${nameOf(winner)} wins the tie. ${winner.reason}`;
}
