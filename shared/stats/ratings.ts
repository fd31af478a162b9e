import { itemAt, sum } from '../collections';
import { z95 } from './estimate';
import { diagonalOfInverse } from './matrix';
import { type Placing, type Seats, seatsOf, type Tally, tallyOf } from './tally';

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
export const eloPerLogOdds = 400 / Math.LN10;
/** A normal prior of ±400 Elo: enough to keep a clean sweep finite, and soon outweighed. */
export const priorPrecision = (eloPerLogOdds / 400) ** 2;
const fit = { tolerance: 1e-7, mostSweeps: 2000, longestStep: 1 };
/** Solving for everyone's doubt at once takes cubic time. */
const largestJointField = 400;

/** How far a rating's 95% interval reaches to either side. "±" always stands for this. */
export function reachOf({ standardError }: Pick<Rating, 'standardError'>): number {
  return z95 * standardError;
}

/** "1620 ± 85". */
export function describeRating(rating: Pick<Rating, 'elo' | 'standardError'>): string {
  return `${Math.round(rating.elo)} ± ${Math.round(reachOf(rating))}`;
}

/**
 * The Bradley-Terry ratings that best explain all the matches at once, best first. Their order has
 * no bearing. A draw is half a win, and a match of any size counts as one game for each seat.
 */
export function fitRatings(matches: Iterable<readonly Placing[]>): Rating[] {
  return fitSeats(seatsOf(matches));
}

/** As `fitRatings`, for a long history. */
export function fitSeats(seats: Seats): Rating[] {
  const field = tallyOf(seats);
  // Each is the exponential of a strength, so that a chance of winning takes only a division.
  const odds = new Float64Array(field.length).fill(1);

  for (
    let sweep = 0, longest = Infinity;
    sweep < fit.mostSweeps && longest > fit.tolerance;
    sweep++
  ) {
    longest = 0;
    for (const [place, player] of field.entries()) {
      const { slope, information } = likelihoodAt(player, itemAt(odds, place), odds);
      const step = Math.max(Math.min(slope / information, fit.longestStep), -fit.longestStep);
      odds[place] = itemAt(odds, place) * Math.exp(step);
      longest = Math.max(longest, Math.abs(step));
    }
    // The best fit has a mean strength of zero, which the weak prior alone would take long to reach.
    const middle = Math.exp(sum(Array.from(odds, Math.log)) / odds.length);
    odds.set(odds.map((each) => each / middle));
  }

  const variances = variancesOf(field, odds);
  return field
    .map(({ player, matches: played }, place) => ({
      player,
      elo: toHundredths(averageElo + Math.log(itemAt(odds, place)) * eloPerLogOdds),
      standardError: toHundredths(eloPerLogOdds * Math.sqrt(itemAt(variances, place))),
      matches: played,
    }))
    .toSorted((first, second) => second.elo - first.elo);
}

/** The slope and the curvature of the log posterior along one player's strength. */
function likelihoodAt({ points, opponents, games }: Tally, own: number, odds: Float64Array) {
  let slope = points - priorPrecision * Math.log(own);
  let information = priorPrecision;
  for (let index = 0; index < opponents.length; index++) {
    const chance = own / (own + (odds[opponents[index] ?? 0] ?? 0));
    const expected = (games[index] ?? 0) * chance;
    slope -= expected;
    information += expected * (1 - chance);
  }
  return { slope, information };
}

/**
 * The larger of two doubts: about a player's place among its own opponents, and about its distance
 * from the field's mean. The second is what grows when groups of players have seldom met.
 */
function variancesOf(field: readonly Tally[], odds: Float64Array): number[] {
  const own = field.map((player, row) => likelihoodAt(player, itemAt(odds, row), odds).information);
  if (field.length > largestJointField) return own.map((information) => 1 / information);
  const curvature = field.map(({ opponents, games }, row) => {
    const values = new Float64Array(field.length);
    values[row] = itemAt(own, row);
    for (const [index, column] of opponents.entries()) {
      const chance = itemAt(odds, row) / (itemAt(odds, row) + itemAt(odds, column));
      values[column] = -itemAt(games, index) * chance * (1 - chance);
    }
    return values;
  });
  const varianceOfMean = 1 / (priorPrecision * field.length);
  return diagonalOfInverse(curvature).map((variance, row) =>
    Math.max(variance - varianceOfMean, 1 / itemAt(own, row)),
  );
}

/** So that players with the same record get the very same rating. */
function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}
