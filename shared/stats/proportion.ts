import { sum } from '../collections';

export interface Proportion {
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

/** Until the blocks show otherwise, their games are taken to rise and fall together. */
const doubtingBlocks = 2;

/**
 * The mean of blocks' shares, with a Wilson interval `z` standard errors wide. Games in a block are
 * not independent, so the sample size comes from how much the blocks differ: it is at least their
 * number and at most `games`. A clean sweep still gets an interval with some width.
 * It says nothing of how blocks differ, so that is read from `rivals`: others' shares of those blocks.
 */
export function proportionOfBlocks(
  shares: readonly number[],
  games: number,
  z: number,
  rivals: readonly (readonly number[])[] = [],
): Proportion {
  if (shares.length === 0) return { share: 0, low: 0, high: 1 };
  const telling = isSweep(shares) ? rivals.filter((rival) => !isSweep(rival)) : [];
  const sizes = (telling.length > 0 ? telling : [shares]).map((each) => effectiveSize(each));
  const size = Math.max(shares.length, Math.min(games, sum(sizes) / sizes.length));
  return wilsonInterval(sum(shares) / shares.length, size, z);
}

function isSweep(shares: readonly number[]): boolean {
  return shares.every((share) => share === 0) || shares.every((share) => share === 1);
}

/** How many coin tosses would tell as much as these shares, if `blocks` of them are independent. */
export function effectiveSize(shares: readonly number[], blocks = shares.length): number {
  const share = sum(shares) / shares.length;
  const widest = share * (1 - share);
  const variance = sum(shares.map((each) => (each - share) ** 2)) / shares.length;
  const spread = widest > 0 ? (blocks * variance) / widest : blocks;
  const dispersion = (spread + doubtingBlocks) / (blocks - 1 + doubtingBlocks);
  return Math.max(blocks, blocks / dispersion);
}

export function wilsonInterval(share: number, size: number, z: number): Proportion {
  const pull = z ** 2 / size;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = (z * Math.sqrt((share * (1 - share)) / size + pull / (4 * size))) / (1 + pull);
  return { share, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}
