import { sum } from '../collections';
import { shareForElo } from './estimate';

/** `level` means that neither side is ahead by the margin. */
type Decision = 'better' | 'worse' | 'level';

export interface SequentialTest {
  /** The log-likelihood ratios of being the margin ahead, and behind, against being level. */
  readonly ahead: number;
  readonly behind: number;
  readonly decision: Decision | null;
}

const emptyBin = 0.001;
const halvings = 60;
/** The chance of calling equals unequal, shared by the two directions; and of missing the margin. */
const [alpha, beta] = [0.05 / 2, 0.05];

export const ratioBounds = {
  lower: Math.log(beta / (1 - alpha)),
  upper: Math.log((1 - beta) / alpha),
};

/** Two one-sided tests. `counts` are of samples by outcome, evenly spaced from 0 to 1. */
export function testSequentially(counts: readonly number[], marginElo: number): SequentialTest {
  const ahead = logLikelihoodRatio(counts, 0, marginElo);
  const behind = logLikelihoodRatio(counts, 0, -marginElo);
  if (ahead >= ratioBounds.upper) return { ahead, behind, decision: 'better' };
  if (behind >= ratioBounds.upper) return { ahead, behind, decision: 'worse' };
  return { ahead, behind, decision: Math.max(ahead, behind) <= ratioBounds.lower ? 'level' : null };
}

/**
 * The generalised ratio: each hypothesis gets the likeliest distribution that has its mean. The
 * usual closed form divides by the variance, and so is far out on a clean sweep.
 */
export function logLikelihoodRatio(counts: readonly number[], elo0: number, elo1: number): number {
  const bins = counts.map((count, index) => ({
    count: count || emptyBin,
    outcome: index / (counts.length - 1),
  }));
  return logLikelihood(bins, shareForElo(elo1)) - logLikelihood(bins, shareForElo(elo0));
}

/** Σ count·ln(q/p), where q = p / (1 + θ(outcome − mean)) and θ gives q that mean. */
function logLikelihood(bins: readonly { count: number; outcome: number }[], mean: number): number {
  const divisor = (theta: number, outcome: number) => 1 + theta * (outcome - mean);
  // Between these every q is positive, and the excess falls as θ rises.
  let [low, high] = [-1 / (1 - mean), 1 / mean];
  for (let step = 0; step < halvings; step++) {
    const theta = (low + high) / 2;
    let excess = 0;
    for (const { count, outcome } of bins) {
      excess += (count * (outcome - mean)) / divisor(theta, outcome);
    }
    if (excess > 0) low = theta;
    else high = theta;
  }
  const theta = (low + high) / 2;
  return -sum(bins.map(({ count, outcome }) => count * Math.log(divisor(theta, outcome))));
}
