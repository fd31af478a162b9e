import { averageElo, eloPerLogOdds, priorPrecision, type Rating } from './ratings';

const fit = { tolerance: 1e-4, mostSteps: 100, longestStep: 1 };

/**
 * One player's rating as its games come in, against opponents whose ratings are known. With all
 * its games, and the opponents as `fitRatings` has them, it is the rating that `fitRatings` gives.
 */
export class GrowingRating {
  private readonly opponents = new Map<number, { readonly odds: number; games: number }>();
  private points = 0;
  private strength = 0;

  /** `share` is 1 for a win, a half for a draw and 0 for a loss. */
  add({ player, elo }: Rating, games: number, share: number): void {
    const known = this.opponents.get(player);
    if (known) known.games += games;
    else this.opponents.set(player, { odds: Math.exp((elo - averageElo) / eloPerLogOdds), games });
    this.points += games * share;
  }

  /** By Newton's method, from the last answer. */
  read(): Pick<Rating, 'elo' | 'standardError'> {
    let information = priorPrecision;
    for (
      let count = 0, step = Infinity;
      count < fit.mostSteps && Math.abs(step) > fit.tolerance;
      count++
    ) {
      const own = Math.exp(this.strength);
      let slope = this.points - priorPrecision * this.strength;
      information = priorPrecision;
      for (const { odds, games } of this.opponents.values()) {
        const chance = own / (own + odds);
        slope -= games * chance;
        information += games * chance * (1 - chance);
      }
      // Steps that shrink cannot swing for ever from one side of a steep answer to the other.
      const longest = fit.longestStep / (1 + count / 10);
      step = Math.max(Math.min(slope / information, longest), -longest);
      this.strength += step;
    }
    return {
      elo: averageElo + this.strength * eloPerLogOdds,
      standardError: eloPerLogOdds / Math.sqrt(information),
    };
  }
}
