import { itemAt, valueFor } from '@shared/collections';
import type { Game } from '@shared/games/game';
import type { Rung } from '@shared/ipc/lab';
import { fitRatings, type Placing, type Rating } from '@shared/stats/ratings';
import { Bracket } from '@shared/tournament/bracket';
import type { RatedSeat } from '@main/store/ladder-store';
import type { Library } from '@main/store/library';

export type RatedHistory = Pick<Library, 'entries' | 'ladder' | 'tournaments'>;

interface CountedSeat extends RatedSeat {
  /** Where an edited tournament has the last word on it. */
  readonly score?: number;
}

/** Best first. A player is an entry in all its versions, or one version. */
export function rateGame(
  library: RatedHistory,
  game: Game,
  player: 'entryId' | 'versionId',
): Rating[] {
  const seats = countedSeats(library, game);
  const placingOf = (seat: RatedSeat): Placing => ({ player: seat[player], rank: seat.rank });
  const contests =
    game.seats.max === 1
      ? soloContests(library, game, seats, placingOf)
      : [...Map.groupBy(seats, ({ matchId }) => matchId).values()].map((each) =>
          each.map(placingOf),
        );
  return fitRatings(contests);
}

export function ladderOf(library: RatedHistory, game: Game, isByVersion: boolean): Rung[] {
  return rateGame(library, game, isByVersion ? 'versionId' : 'entryId').map(
    ({ player, ...rating }) => {
      if (!isByVersion) return { ...rating, entryId: player, versionNumber: null };
      const { entryId, number } = library.entries.version(player);
      return { ...rating, entryId, versionNumber: number };
    },
  );
}

/** Without the matches that a tournament has voided, and with its overrulings applied. */
function countedSeats({ ladder, tournaments }: RatedHistory, game: Game): CountedSeat[] {
  const edited = new Set(ladder.editedTournaments(game.id));
  const standing = new Map(
    [...edited].flatMap((id) => {
      const { plan, log } = tournaments.get(id);
      return new Bracket(plan, log).ties.flatMap(({ matches }) =>
        matches.flatMap(({ played }) => (played ? [[played.matchId, played.result] as const] : [])),
      );
    }),
  );
  return ladder.seats(game.id).flatMap((seat) => {
    if (seat.tournamentId === null || !edited.has(seat.tournamentId)) return [seat];
    const result = standing.get(seat.matchId);
    if (!result) return [];
    const { rank, score } = itemAt(result.players, seat.seat);
    return [{ ...seat, rank, score }];
  });
}

/** Runs on one seed are ranked by score, as if they were one match. A player's latest run counts. */
function soloContests(
  { ladder }: RatedHistory,
  game: Game,
  seats: readonly CountedSeat[],
  placingOf: (seat: RatedSeat) => Placing,
): Placing[][] {
  const counted = new Map(seats.map((seat) => [seat.matchId, seat]));
  // Quick matches share the standard seed by default, whatever their settings.
  const runs = ladder
    .soloRuns(game.id)
    .filter(({ matchId }) => counted.has(matchId))
    .filter(({ tournamentId, seed }) => tournamentId !== null || seed !== game.seeds.standard);
  const contests = Map.groupBy(runs, ({ tournamentId, seed }) => `${tournamentId} ${seed}`);
  return [...contests.values()].map((contest) => {
    const scores = new Map(
      contest.map((run) => {
        const seat = valueFor(counted, run.matchId);
        return [placingOf(seat).player, seat.score ?? run.score];
      }),
    );
    return [...scores].map(([player, score]) => ({ player, rank: -score }));
  });
}
