import { sum } from '../collections';
import { effectiveSize, type Proportion, wilsonInterval } from './proportion';

export interface Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export interface ShareEstimate extends Proportion {
  /** How many coin tosses the sample is worth. */
  readonly size: number;
  /** The likelihood that the true share is above a half. */
  readonly superiority: number;
}

/** Standard errors either side of a 95% interval. */
export const z95 = 1.959964;
/** No share is taken to be nearer than this to 0 or 1, which keeps Elo within ±1,600. */
const leastShare = 0.0001;

export function shareForElo(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

export function eloForShare(share: number): number {
  const held = Math.min(Math.max(share, leastShare), 1 - leastShare);
  return 400 * Math.log10(held / (1 - held));
}

/** The mean of blocks' shares with its 95% interval, when `independent` of them repeat no other. */
export function estimateShare(
  shares: readonly number[],
  independent = shares.length,
): ShareEstimate {
  if (shares.length === 0) return { share: 0.5, low: 0, high: 1, size: 0, superiority: 0.5 };
  const share = sum(shares) / shares.length;
  const size = effectiveSize(shares, independent);
  const superiority = normalBelow((2 * share - 1) * Math.sqrt(size));
  return { ...wilsonInterval(share, size, z95), size, superiority };
}

/** A clean sweep is rated as if one more game had been drawn. */
export function eloOf({ share, low, high, size }: ShareEstimate, toElo = eloForShare): Interval {
  const [least, most] = [toElo(low), toElo(high)];
  const isSweep = share === 0 || share === 1;
  const value = toElo(isSweep ? (share * size + 0.5) / (size + 1) : share);
  return { value: Math.min(Math.max(value, least), most), low: least, high: most };
}

/** The normal distribution function, from its power series. */
function normalBelow(z: number): number {
  if (Math.abs(z) > 7) return z > 0 ? 1 : 0;
  let total = 0;
  for (let term = z, odd = 3; Math.abs(term) > 1e-12; term *= z ** 2 / odd, odd += 2) total += term;
  return 0.5 + (total * Math.exp(-(z ** 2) / 2)) / Math.sqrt(2 * Math.PI);
}
