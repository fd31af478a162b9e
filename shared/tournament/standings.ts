import { itemAt, valueFor } from '../collections';
import { compareMerits, type Merit, rankByMerit } from '../ranking';
import { winningSeat } from '../records/result';
import type { FinalPlace } from '../records/tournaments';
import { capitalised, counted, ordinal, shortened } from '../words';
import type { Bracket } from './bracket';
import { describeDeciders } from './deciders';
import { type Entrant, isPlayedAlone } from './plan';
import { describeTableDeciders, hasMetAnyone } from './tables/table-rows';
import type { TieState } from './tie-state';

export interface Standing {
  readonly entrant: Entrant;
  /** Equals share a rank. Until the tournament ends, those still in it rank above those out. */
  readonly rank: number;
  /** It can yet take the title, and has no place to speak of: show this instead of its rank. */
  readonly isStillIn: boolean;
  readonly played: number;
  readonly wins: number;
  /** Over all its matches. */
  readonly score: number;
  /** The last tie that it has reached. */
  readonly tie: string;
  /** How far it got, in plain words. */
  readonly summary: string;
}

interface Tally {
  merit: Merit;
  isStillIn: boolean;
  played: number;
  wins: number;
  score: number;
  tie: string;
  summary: string;
}

/**
 * Best first: by the round that each entrant reached, then by its place there or in its table.
 * On a leaderboard, by score alone.
 */
export function standingsOf(bracket: Bracket): Standing[] {
  const { entrants } = bracket.plan;
  const records = tallyPlay(bracket);
  if (isPlayedAlone(bracket.plan)) judgeByScore(records);
  else judgeByRoundReached(bracket, records);

  const contenders = entrants.filter(({ exit }) => !exit);
  const meritOf = ({ id }: Entrant) => valueFor(records, id).merit;
  // Whoever has left cannot take the title, however far they got.
  const [leader] = contenders.toSorted((first, second) =>
    compareMerits(meritOf(first), meritOf(second)),
  );
  const tierOf = (entrant: Entrant) => {
    if (entrant.exit === 'disqualified') return 0;
    if (isPlayedAlone(bracket.plan)) return entrant.exit ? 1 : 2;
    return bracket.isFinished && entrant === leader ? 2 : 1;
  };
  const ranks = rankByMerit(entrants.map((entrant) => [tierOf(entrant), ...meritOf(entrant)]));
  return entrants
    .map((entrant, index) => {
      const { merit: _, ...progress } = valueFor(records, entrant.id);
      const summary = entrant.exit ? capitalised(entrant.exit) : progress.summary;
      const isStillIn = progress.isStillIn && !entrant.exit;
      return { entrant, rank: itemAt(ranks, index), ...progress, isStillIn, summary };
    })
    .sort((first, second) => first.rank - second.rank);
}

function tallyPlay({ plan, ties }: Bracket): Map<number, Tally> {
  const blank = {
    merit: [0, 0],
    isStillIn: false,
    played: 0,
    wins: 0,
    score: 0,
    tie: '',
    summary: '',
  };
  const records = new Map<number, Tally>(plan.entrants.map(({ id }) => [id, { ...blank }]));
  for (const { tie, occupants, matches } of ties) {
    // Ties come in bracket order, so each entrant ends up with its last.
    for (const occupant of occupants) {
      if (typeof occupant === 'number') valueFor(records, occupant).tie = tie.id;
    }
    for (const { fixture, played } of matches) {
      if (!played) continue;
      const winner = fixture.seats.length > 1 ? winningSeat(played.result.players) : null;
      for (const [seat, entrant] of fixture.seats.entries()) {
        const record = valueFor(records, entrant);
        record.played++;
        record.score += itemAt(played.result.players, seat).score;
        if (seat === winner) record.wins++;
      }
    }
  }
  return records;
}

function judgeByScore(records: ReadonlyMap<number, Tally>): void {
  for (const record of records.values()) {
    const { played, score } = record;
    // A score can be negative, and is still better than none.
    record.merit = [Number(played > 0), score];
    record.summary =
      played > 0 ? `Scored ${shortened(score)} in ${counted(played, 'run')}` : 'To play';
  }
}

function judgeByRoundReached(bracket: Bracket, records: ReadonlyMap<number, Tally>): void {
  const { rounds, tables } = bracket.plan;
  const hasKnockout = bracket.plan.ties.some((tie) => tie.table === undefined);
  for (const table of tables) {
    const { rows, isDecided } = bracket.table(table.id);
    for (const [index, row] of rows.entries()) {
      const record = valueFor(records, row.entrant);
      record.merit = [-1, -index];
      record.isStillIn = hasKnockout && !isDecided;
      const place = hasMetAnyone(row) ? `${ordinal(index + 1)} in ${table.name}` : table.name;
      record.summary = tables.length > 1 ? `${place}: ${row.reason}` : row.reason;
    }
  }
  for (const [id, record] of records) {
    const state = bracket.findTie(record.tie);
    if (!state || state.tie.table !== undefined) continue;
    const { tie, round, places } = state;
    const place = places?.find(({ entrant }) => entrant === id);
    record.isStillIn = !place && round.branch !== 'third-place';
    record.merit = record.isStillIn
      ? [rounds.length, 0]
      : [rounds.indexOf(round), -(place?.rank ?? 0)];
    record.summary = place ? describePlace(state, place.rank) : `To play in ${tie.name}`;
  }
}

function describePlace({ tie, round }: TieState, rank: number): string {
  return round.branch === 'third-place'
    ? `${rank === 1 ? 'Won' : 'Lost'} the tie for third place`
    : `${ordinal(rank)} in ${tie.name}`;
}

/** Nobody until it is finished. Only a leaderboard can have more than one. */
export function championsOf(bracket: Bracket): Entrant[] {
  if (!bracket.isFinished) return [];
  return standingsOf(bracket).flatMap(({ entrant, rank }) => (rank === 1 ? [entrant] : []));
}

/** Best first. Empty until it is finished. */
export function finalPlacesOf(bracket: Bracket): FinalPlace[] {
  if (!bracket.isFinished) return [];
  return standingsOf(bracket).map(({ entrant: { entryId, exit = null }, rank }) => ({
    entryId,
    rank,
    exit,
  }));
}

export interface PodiumStep {
  readonly rank: number;
  readonly holders: readonly Entrant[];
}

/** Everyone in the first three ranks, but for the disqualified. Empty until it is finished. */
export function podiumOf(bracket: Bracket): PodiumStep[] {
  if (!bracket.isFinished) return [];
  const placed = standingsOf(bracket).filter(
    ({ entrant, rank }) => rank <= 3 && entrant.exit !== 'disqualified',
  );
  return [...Map.groupBy(placed, ({ rank }) => rank)].map(([rank, standings]) => ({
    rank,
    holders: standings.map(({ entrant }) => entrant),
  }));
}

/** What puts the standings in order, to show above them. */
export function describeStandingsOrder({ plan, ties }: Bracket): string {
  const [table] = plan.tables;
  const { round, tie } = itemAt(ties, ties.length - 1);
  if (table && tie.table !== undefined) return describeTableDeciders(table);
  if (!table && plan.rounds.length === 1) return describeDeciders(round.contest, tie);
  const where = table ? 'that round’s tie, or in the group' : 'that round’s tie';
  return `By the last round reached, then by the place in ${where}. Equal places share a rank.`;
}

export function titleOf(champions: readonly unknown[]): string {
  return champions.length > 1 ? 'Joint champions' : 'Champion';
}
