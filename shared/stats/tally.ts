/** One seat of a match. Rank 1 is best, and equals share a rank. */
export interface Placing {
  readonly player: number;
  readonly rank: number;
}

/**
 * The seats of many matches as columns, which are far quicker to read and to sum than an object for
 * each. The seats of one match are next to each other, and have the same number in `matches`.
 */
export interface Seats {
  readonly matches: readonly number[];
  readonly players: readonly number[];
  readonly ranks: readonly number[];
}

export function seatsOf(matches: Iterable<readonly Placing[]>): Seats {
  const all = [...matches];
  return {
    matches: all.flatMap((seats, match) => seats.map(() => match)),
    players: all.flatMap((seats) => seats.map(({ player }) => player)),
    ranks: all.flatMap((seats) => seats.map(({ rank }) => rank)),
  };
}

/** All that a player's matches say about its rating. */
export interface Tally {
  readonly player: number;
  readonly matches: number;
  readonly points: number;
  /** Their places in the list of tallies, in order. */
  readonly opponents: Int32Array;
  /** Against each of those. */
  readonly games: Float64Array;
}

/** Halves and thirds of a game are whole in twelfths, so that sums are exact in any order. */
const twelfths = 12;

interface Count {
  readonly player: number;
  /** One item for each meeting. A map by opponent would take several times as long to fill. */
  readonly met: Count[];
  readonly weights: number[];
  points: number;
  matches: number;
  latestMatch: number;
  place: number;
}

/** In order of player. Nothing is learnt from playing alone, or against oneself. */
export function tallyOf(seats: Seats): Tally[] {
  const field = countMeetings(seats)
    .filter(({ matches }) => matches > 0)
    .toSorted((first, second) => first.player - second.player);
  for (const [place, count] of field.entries()) count.place = place;
  const totals = new Float64Array(field.length);
  return field.map(({ player, met, weights, points, matches }) => {
    const places: number[] = [];
    met.forEach(({ place }, index) => {
      if (totals[place] === 0) places.push(place);
      totals[place] = (totals[place] ?? 0) + (weights[index] ?? 0);
    });
    const opponents = new Int32Array(places).sort();
    const games = new Float64Array(places.length);
    opponents.forEach((place, index) => {
      games[index] = (totals[place] ?? 0) / twelfths;
      totals[place] = 0;
    });
    return { player, matches, points: points / twelfths, opponents, games };
  });
}

function countMeetings({ matches, players, ranks }: Seats): Count[] {
  const byPlayer = new Map<number, Count>();
  const counts = players.map((player) => {
    let count = byPlayer.get(player);
    if (!count) {
      count = { player, met: [], weights: [], points: 0, matches: 0, latestMatch: -1, place: 0 };
      byPlayer.set(player, count);
    }
    return count;
  });
  for (let start = 0, end = 0; start < matches.length; start = end) {
    while (end < matches.length && matches[end] === matches[start]) end++;
    const weight = twelfths / (end - start - 1);
    for (let seat = start; seat < end; seat++) {
      for (let rival = start; rival < end; rival++) {
        const own = counts[seat];
        const other = counts[rival];
        if (!own || !other || own === other) continue;
        own.met.push(other);
        own.weights.push(weight);
        own.points += (weight * (1 + Math.sign((ranks[rival] ?? 0) - (ranks[seat] ?? 0)))) / 2;
        if (own.latestMatch !== start) own.matches++;
        own.latestMatch = start;
      }
    }
  }
  return [...byPlayer.values()];
}
