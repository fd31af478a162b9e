import { itemAt, valueFor } from '../collections';
import { type Merit, rankByMerit } from '../ranking';
import { winningSeat } from '../replay/result';
import { ordinal } from '../words';
import type { Bracket } from './bracket';
import type { Entrant } from './plan';

export interface Standing {
  readonly entrant: Entrant;
  /** Equals share a rank. Until the tournament ends, those still in it rank above those out. */
  readonly rank: number;
  readonly played: number;
  readonly wins: number;
  /** How far it got, in plain words. */
  readonly summary: string;
}

interface Run {
  merit: Merit;
  played: number;
  wins: number;
  summary: string;
}

/** Best first: by the round that each entrant reached, then by its place there. */
export function standingsOf(bracket: Bracket): Standing[] {
  const { entrants, rounds } = bracket.plan;
  const runs = new Map<number, Run>(
    entrants.map(({ id }) => [id, { merit: [0, 0], played: 0, wins: 0, summary: '' }]),
  );

  for (const { tie, round, occupants, matches, places } of bracket.ties) {
    for (const { fixture, played } of matches) {
      if (!played) continue;
      const winner = winningSeat(played.result.players);
      for (const [seat, entrant] of fixture.seats.entries()) {
        valueFor(runs, entrant).played++;
        if (seat === winner) valueFor(runs, entrant).wins++;
      }
    }
    // Ties come in bracket order, so each entrant ends up with its last.
    for (const occupant of occupants) {
      if (typeof occupant !== 'number') continue;
      const place = places?.find(({ entrant }) => entrant === occupant);
      const run = valueFor(runs, occupant);
      run.merit = place ? [rounds.indexOf(round), -place.rank] : [rounds.length, 0];
      run.summary = place ? `${ordinal(place.rank)} in ${tie.name}` : `To play in ${tie.name}`;
    }
  }

  const ranks = rankByMerit(entrants.map(({ id }) => valueFor(runs, id).merit));
  return entrants
    .map((entrant, index) => {
      const { played, wins, summary } = valueFor(runs, entrant.id);
      return { entrant, rank: itemAt(ranks, index), played, wins, summary };
    })
    .sort((first, second) => first.rank - second.rank);
}
