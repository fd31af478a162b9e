import { range } from '@shared/collections';
import type { Game } from '@shared/games/game';
import { scriptbot } from '@shared/games/scriptbot';
import type { Status } from '@shared/replay/result';
import type { Bracket } from '@shared/tournament/bracket';
import { findFormat } from '@shared/tournament/formats/registry';
import type { Fixture, MatchPlayed } from '@shared/tournament/log';
import type { Plan } from '@shared/tournament/plan';

/** Entrants have the ids 1, 2, 3 … in seeding order, and the maps are versions 1, 2 and 3. */
export function planFor(
  format: string,
  entryCount: number,
  bestOf = 1,
  seed = '1',
  game: Game = scriptbot,
): Plan {
  const ids = range(entryCount).map((index) => index + 1);
  return {
    ...findFormat(format).draw(game, ids, { bestOf }),
    game: game.id,
    format,
    seed,
    settings: {},
    timeLimitMs: null,
    maps: [1, 2, 3].map((versionId) => ({ name: `map${versionId}`, versionId })),
    entrants: ids.map((id) => ({ id, name: `Bot ${id}`, author: '', versionId: 100 + id })),
  };
}

interface WaitingMatch {
  tie: string;
  lineUp: string;
  fixture: Fixture;
}

export function waitingMatches(bracket: Bracket): WaitingMatch[] {
  return bracket.ties.flatMap(({ tie, lineUp, matches }) =>
    matches
      .filter(({ played }) => !played)
      .map(({ fixture }) => ({ tie: tie.id, lineUp: lineUp!, fixture })),
  );
}

/** The log entry for a match that ended with these ranks and scores, in seat order. */
export function resultOf(
  { tie, lineUp, fixture }: WaitingMatch,
  ranks: number[],
  scores: number[] = [],
  statuses: Status[] = [],
): MatchPlayed {
  const players = ranks.map((rank, seat) => ({
    name: `Bot ${fixture.seats[seat]}`,
    rank,
    score: scores[seat] ?? 0,
    status: statuses[seat] ?? 'ok',
    stats: {},
  }));
  const result = { game: scriptbot.id, seed: fixture.seed, turns: 1, players };
  return { type: 'result', tie, lineUp, fixture: fixture.number, matchId: 0, result };
}
