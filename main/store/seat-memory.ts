import type { Seats } from '@shared/stats/tally';

/** A player is a version. */
export interface StoredSeats extends Seats {
  /** 1 where the bot crashed, and otherwise 0. */
  readonly crashes: readonly number[];
}

type Columns = Record<keyof StoredSeats, number[]>;

/** A saved match never changes and is never removed, so its seats need to be read only once. */
export class SeatMemory {
  private known: StoredSeats = { matches: [], players: [], ranks: [], crashes: [] };
  /** By match, where its seats start in the columns. */
  private readonly starts = new Map<number, number>();

  /** `read` is asked only for the matches that are new. */
  recall(matchIds: readonly number[], read: (newIds: number[]) => StoredSeats): StoredSeats {
    const newIds = matchIds.filter((id) => !this.starts.has(id));
    if (newIds.length > 0) this.learn(read(newIds));
    const { matches, players, ranks, crashes } = this.known;
    const chosen: Columns = { matches: [], players: [], ranks: [], crashes: [] };
    for (const id of matchIds) {
      for (let index = this.starts.get(id) ?? -1; matches[index] === id; index++) {
        chosen.matches.push(id);
        chosen.players.push(players[index] ?? 0);
        chosen.ranks.push(ranks[index] ?? 0);
        chosen.crashes.push(crashes[index] ?? 0);
      }
    }
    return chosen;
  }

  private learn({ matches, players, ranks, crashes }: StoredSeats): void {
    const { known } = this;
    matches.forEach((id, index) => {
      if (id !== matches[index - 1]) this.starts.set(id, known.matches.length + index);
    });
    this.known = {
      matches: known.matches.concat(matches),
      players: known.players.concat(players),
      ranks: known.ranks.concat(ranks),
      crashes: known.crashes.concat(crashes),
    };
  }
}
