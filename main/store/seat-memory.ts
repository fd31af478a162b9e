import type { Seats } from '@shared/stats/tally';

/** A player is a version. */
export interface StoredSeats extends Seats {
  /** 1 where the bot crashed, and otherwise 0. */
  readonly crashes: readonly number[];
}

/** A saved match never changes and is never removed, so its seats need to be read only once. */
export class SeatMemory {
  private known: StoredSeats = { matches: [], players: [], ranks: [], crashes: [] };
  /** By match, where its seats start and end in the columns. A map takes several times as long. */
  private starts = new Int32Array(0);
  private ends = new Int32Array(0);

  /** `read` is asked only for the matches that are new. */
  recall(matchIds: readonly number[], read: (newIds: number[]) => StoredSeats): StoredSeats {
    const newIds = matchIds.filter((id) => !this.ends[id]);
    if (newIds.length > 0) this.learn(read(newIds));
    const { known, starts, ends } = this;
    const places: number[] = [];
    for (const id of matchIds)
      for (let place = starts[id] ?? 0; place < (ends[id] ?? 0); place++) places.push(place);
    const chosen = (column: readonly number[]) => places.map((place) => column[place] ?? 0);
    return {
      matches: chosen(known.matches),
      players: chosen(known.players),
      ranks: chosen(known.ranks),
      crashes: chosen(known.crashes),
    };
  }

  private learn({ matches, players, ranks, crashes }: StoredSeats): void {
    const { known } = this;
    const size = matches.reduce((most, id) => Math.max(most, id + 1), this.ends.length);
    [this.starts, this.ends] = [grown(this.starts, size), grown(this.ends, size)];
    matches.forEach((id, index) => {
      if (id !== matches[index - 1]) this.starts[id] = known.matches.length + index;
      this.ends[id] = known.matches.length + index + 1;
    });
    this.known = {
      matches: known.matches.concat(matches),
      players: known.players.concat(players),
      ranks: known.ranks.concat(ranks),
      crashes: known.crashes.concat(crashes),
    };
  }
}

function grown(numbers: Int32Array, size: number) {
  const larger = new Int32Array(size);
  larger.set(numbers);
  return larger;
}
