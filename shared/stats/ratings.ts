import { itemAt, sum, valueFor } from '../collections';

/** One seat of a match. Rank 1 is best, and equals share a rank. */
export interface Placing {
  readonly player: number;
  readonly rank: number;
}

export interface Rating {
  readonly player: number;
  /** 400 points ahead wins ten times as often as it loses. */
  readonly elo: number;
  /** Includes the doubt about its opponents' ratings, in a field of up to 400. */
  readonly standardError: number;
  readonly matches: number;
}

/** The mean of all ratings, and so the best guess for a player with no matches. */
export const averageElo = 1500;
const eloPerLogOdds = 400 / Math.LN10;
/** A normal prior of ±400 Elo: enough to keep a clean sweep finite, and soon outweighed. */
const priorPrecision = (eloPerLogOdds / 400) ** 2;
/** Halves and thirds of a game are whole in twelfths, so that sums are exact in any order. */
const twelfths = 12;
const fit = { tolerance: 1e-7, mostSweeps: 2000, longestStep: 1 };
/** Solving for everyone's doubt at once takes cubic time. */
const largestJointField = 400;

interface Player {
  readonly id: number;
  /** By opponent, in twelfths of a game. */
  readonly games: Map<number, number>;
  points: number;
  matches: number;
  strength: number;
}

/**
 * The Bradley-Terry ratings that best explain all the matches at once, best first. Their order has
 * no bearing. A draw is half a win, and a match of any size counts as one game for each seat.
 */
export function fitRatings(matches: Iterable<readonly Placing[]>): Rating[] {
  const byId = tally(matches);
  const field = [...byId.values()]
    .toSorted((first, second) => first.id - second.id)
    .map((player) => ({ player, opponents: opponentsOf(player, byId) }));

  for (
    let sweep = 0, longest = Infinity;
    sweep < fit.mostSweeps && longest > fit.tolerance;
    sweep++
  ) {
    longest = 0;
    for (const { player, opponents } of field) {
      const { slope, information } = likelihoodAt(player, opponents);
      const step = Math.max(Math.min(slope / information, fit.longestStep), -fit.longestStep);
      player.strength += step;
      longest = Math.max(longest, Math.abs(step));
    }
    // The best fit has a mean of zero, which the weak prior alone would take long to reach.
    const mean = sum(field.map(({ player }) => player.strength)) / field.length;
    for (const { player } of field) player.strength -= mean;
  }

  const variances = variancesOf(field);
  return field
    .map(({ player }, index) => ({
      player: player.id,
      elo: toHundredths(averageElo + player.strength * eloPerLogOdds),
      standardError: toHundredths(eloPerLogOdds * Math.sqrt(itemAt(variances, index))),
      matches: player.matches,
    }))
    .toSorted((first, second) => second.elo - first.elo);
}

function tally(matches: Iterable<readonly Placing[]>): Map<number, Player> {
  const players = new Map<number, Player>();
  for (const seats of matches) {
    const ids = new Set(seats.map(({ player }) => player));
    if (ids.size < 2) continue;
    for (const id of ids) {
      const player = players.get(id) ?? {
        id,
        games: new Map(),
        points: 0,
        matches: 0,
        strength: 0,
      };
      player.matches++;
      players.set(id, player);
    }
    const weight = twelfths / (seats.length - 1);
    for (const own of seats) {
      const player = valueFor(players, own.player);
      for (const other of seats.filter((seat) => seat.player !== own.player)) {
        player.games.set(other.player, (player.games.get(other.player) ?? 0) + weight);
        player.points += (weight * (1 + Math.sign(other.rank - own.rank))) / 2;
      }
    }
  }
  return players;
}

function opponentsOf({ games }: Player, players: ReadonlyMap<number, Player>) {
  return [...games]
    .toSorted(([first], [second]) => first - second)
    .map(([id, count]) => ({ opponent: valueFor(players, id), games: count / twelfths }));
}

/** The slope and the curvature of the log posterior along one player's strength. */
function likelihoodAt({ points, strength }: Player, opponents: ReturnType<typeof opponentsOf>) {
  let slope = points / twelfths - priorPrecision * strength;
  let information = priorPrecision;
  for (const { opponent, games } of opponents) {
    const chance = 1 / (1 + Math.exp(opponent.strength - strength));
    slope -= games * chance;
    information += games * chance * (1 - chance);
  }
  return { slope, information };
}

/**
 * The larger of two doubts: about a player's place among its own opponents, and about its distance
 * from the field's mean. The second is what grows when groups of players have seldom met.
 */
function variancesOf(
  field: readonly { player: Player; opponents: ReturnType<typeof opponentsOf> }[],
): number[] {
  const own = field.map(({ player, opponents }) => likelihoodAt(player, opponents).information);
  if (field.length > largestJointField) return own.map((information) => 1 / information);
  const curvature = field.map(({ player }, row) =>
    Float64Array.from(field, ({ player: other }, column) => {
      if (row === column) return itemAt(own, row);
      const chance = 1 / (1 + Math.exp(other.strength - player.strength));
      return (-(player.games.get(other.id) ?? 0) / twelfths) * chance * (1 - chance);
    }),
  );
  const varianceOfMean = 1 / (priorPrecision * field.length);
  return diagonalOfInverse(curvature).map((variance, row) =>
    Math.max(variance - varianceOfMean, 1 / itemAt(own, row)),
  );
}

/** So that players with the same record get the very same rating. */
function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Gauss-Jordan, in place. The matrix must be positive definite, so no pivot is ever zero. */
function diagonalOfInverse(rows: readonly Float64Array[]): number[] {
  for (const [step, pivotRow] of rows.entries()) {
    const pivot = itemAt(pivotRow, step);
    pivotRow[step] = 1;
    pivotRow.set(pivotRow.map((value) => value / pivot));
    for (const row of rows) {
      const factor = itemAt(row, step);
      if (row === pivotRow || factor === 0) continue;
      row[step] = 0;
      for (let column = 0; column < row.length; column++) {
        row[column] = (row[column] ?? 0) - factor * (pivotRow[column] ?? 0);
      }
    }
  }
  return rows.map((row, index) => itemAt(row, index));
}
