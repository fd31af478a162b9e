import { itemAt, valueFor } from '@shared/collections';
import type { Game } from '@shared/games/game';
import { fitRatings, fitSeats, type Rating } from '@shared/stats/ratings';
import type { Seats } from '@shared/stats/tally';
import { Bracket } from '@shared/tournament/bracket';
import type { Batch } from '@main/store/ladder-store';
import type { Library } from '@main/store/library';
import type { StoredSeats } from '@main/store/seat-memory';

export type Results = Pick<Library, 'ladder' | 'matches' | 'tournaments'>;

/** By match, each seat's result as its tournament now has it. */
type Standing = ReadonlyMap<number, readonly { readonly rank: number; readonly score: number }[]>;

/** What some of a game's matches show, without those that are void and with overrulings applied. */
export class Evidence {
  /** Every version that has played. */
  readonly versionIds: number[];
  /** The versions that crashed in every match. */
  readonly crashers = new Set<number>();
  /** Why each of those that never ran did not. Outlasting or beating such a bot proves nothing. */
  readonly unbuilt = new Map<number, string>();
  /** Those that count. A player is a version. */
  readonly seats: Seats;
  private readonly standing: Standing;

  constructor(
    private readonly library: Results,
    private readonly game: Game,
    batches: readonly Batch[],
  ) {
    const edited = library.ladder
      .editedTournaments(game.id)
      .filter((id) => batches.some(({ tournamentId }) => tournamentId === id));
    this.standing = new Map(edited.flatMap((id) => standingIn(library, id)));
    const lists = batches.map(({ tournamentId, matchIds }) =>
      tournamentId !== null && edited.includes(tournamentId)
        ? matchIds.filter((id) => this.standing.has(id))
        : matchIds,
    );
    // Many times quicker than `flat`.
    const stored = library.ladder.seats(Array<number>().concat(...lists));
    this.versionIds = this.sortVersions(stored);
    this.seats = this.withoutUnbuilt(this.withOverrulings(stored));
  }

  /** Best first. `playerOf` gives the player that a version counts for, if that is not itself. */
  rate(playerOf?: (versionId: number) => number): Rating[] {
    const players = playerOf ? this.seats.players.map(playerOf) : this.seats.players;
    const seats = { ...this.seats, players };
    return this.game.seats.max === 1 ? this.rateRuns(seats) : fitSeats(seats);
  }

  /** Runs on one seed are ranked by score, as if they were one match. A player's latest run counts. */
  private rateRuns({ matches, players }: Seats): Rating[] {
    const playerIn = new Map(matches.map((id, index) => [id, itemAt(players, index)]));
    // Quick matches share the standard seed by default, whatever their settings.
    const runs = this.library.ladder
      .soloRuns(matches)
      .filter(
        ({ tournamentId, seed }) => tournamentId !== null || seed !== this.game.seeds.standard,
      );
    const contests = Map.groupBy(runs, ({ tournamentId, seed }) => `${tournamentId} ${seed}`);
    return fitRatings(
      [...contests.values()].map((contest) => {
        const scores = new Map(
          contest.map(({ matchId, score }) => [
            valueFor(playerIn, matchId),
            this.standing.get(matchId)?.[0]?.score ?? score,
          ]),
        );
        return [...scores].map(([player, score]) => ({ player, rank: -score }));
      }),
    );
  }

  /** Notes those that always crash, and returns them all. */
  private sortVersions({ matches, players, crashes }: StoredSeats): number[] {
    const sound = new Set<number>();
    const latestCrashes = new Map<number, number>();
    players.forEach((player, index) => {
      if (crashes[index] === 0) sound.add(player);
      else
        latestCrashes.set(player, Math.max(itemAt(matches, index), latestCrashes.get(player) ?? 0));
    });
    for (const [versionId, latest] of latestCrashes) {
      if (sound.has(versionId)) continue;
      this.crashers.add(versionId);
      const { seats, result } = this.library.matches.get(latest);
      const player = result.players[seats.findIndex((seat) => seat.versionId === versionId)];
      // A bot that did not build "crashes" without ever being on the clock.
      if (player?.problem && player.timing?.maxMs === 0)
        this.unbuilt.set(versionId, player.problem.reason);
    }
    return [...sound, ...this.crashers];
  }

  private withOverrulings({ matches, players, ranks }: Seats): Seats {
    if (this.standing.size === 0) return { matches, players, ranks };
    let seat = 0;
    const ruled = matches.map((id, index) => {
      seat = id === matches[index - 1] ? seat + 1 : 0;
      return this.standing.get(id)?.[seat]?.rank ?? itemAt(ranks, index);
    });
    return { matches, players, ranks: ruled };
  }

  private withoutUnbuilt(seats: Seats): Seats {
    if (this.unbuilt.size === 0) return seats;
    const isKept = seats.players.map((player) => !this.unbuilt.has(player));
    const kept = (column: readonly number[]) => column.filter((_, index) => isKept[index]);
    return { matches: kept(seats.matches), players: kept(seats.players), ranks: kept(seats.ranks) };
  }
}

function standingIn({ tournaments }: Results, id: number) {
  const { plan, log } = tournaments.get(id);
  return new Bracket(plan, log).ties.flatMap(({ matches }) =>
    matches.flatMap(({ played }) =>
      played ? [[played.matchId, played.result.players] as const] : [],
    ),
  );
}
