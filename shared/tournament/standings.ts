import { itemAt, valueFor } from '../collections';
import { type Merit, rankByMerit } from '../ranking';
import { winningSeat } from '../replay/result';
import { counted, ordinal } from '../words';
import type { Bracket } from './bracket';
import { type Entrant, isPlayedAlone } from './plan';

export interface Standing {
  readonly entrant: Entrant;
  /** Equals share a rank. Until the tournament ends, those still in it rank above those out. */
  readonly rank: number;
  readonly played: number;
  readonly wins: number;
  /** Over all its matches. */
  readonly score: number;
  /** The last tie that it has reached. */
  readonly tie: string;
  /** How far it got, in plain words. */
  readonly summary: string;
}

interface Progress {
  merit: Merit;
  played: number;
  wins: number;
  score: number;
  tie: string;
  summary: string;
}

/** Best first: by the round that each entrant reached, then by its place there. Or by score alone. */
export function standingsOf(bracket: Bracket): Standing[] {
  const { entrants, rounds } = bracket.plan;
  const isByScore = isPlayedAlone(bracket.plan);
  const records = new Map<number, Progress>(
    entrants.map(({ id }) => [
      id,
      { merit: [0, 0], played: 0, wins: 0, score: 0, tie: '', summary: '' },
    ]),
  );

  for (const { tie, round, occupants, matches, places } of bracket.ties) {
    for (const { fixture, played } of matches) {
      if (!played) continue;
      const winner = isByScore ? null : winningSeat(played.result.players);
      for (const [seat, entrant] of fixture.seats.entries()) {
        const record = valueFor(records, entrant);
        record.played++;
        record.score += itemAt(played.result.players, seat).score;
        if (seat === winner) record.wins++;
      }
    }
    // Ties come in bracket order, so each entrant ends up with its last.
    for (const occupant of occupants) {
      if (typeof occupant !== 'number') continue;
      const place = places?.find(({ entrant }) => entrant === occupant);
      const record = valueFor(records, occupant);
      record.tie = tie.id;
      if (isByScore) {
        // A score can be negative, and is still better than none.
        record.merit = [Number(record.played > 0), record.score];
        record.summary =
          record.played > 0
            ? `Scored ${record.score} in ${counted(record.played, 'run')}`
            : 'To play';
        continue;
      }
      record.merit = place ? [rounds.indexOf(round), -place.rank] : [rounds.length, 0];
      record.summary = place ? `${ordinal(place.rank)} in ${tie.name}` : `To play in ${tie.name}`;
    }
  }

  const ranks = rankByMerit(entrants.map(({ id }) => valueFor(records, id).merit));
  return entrants
    .map((entrant, index) => {
      const { merit: _, ...progress } = valueFor(records, entrant.id);
      return { entrant, rank: itemAt(ranks, index), ...progress };
    })
    .sort((first, second) => first.rank - second.rank);
}

/** Nobody until it is finished. Only a leaderboard can have more than one. */
export function championsOf(bracket: Bracket): Entrant[] {
  if (!bracket.isFinished) return [];
  return standingsOf(bracket).flatMap(({ entrant, rank }) => (rank === 1 ? [entrant] : []));
}

export function titleOf(champions: readonly unknown[]): string {
  return champions.length > 1 ? 'Joint champions' : 'Champion';
}
