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
 */
export function proportionOfBlocks(
  shares: readonly number[],
  games: number,
  z: number,
): Proportion {
  const blocks = shares.length;
  if (blocks === 0) return { share: 0, low: 0, high: 1 };
  const share = sum(shares) / blocks;
  const widest = share * (1 - share);
  const spread = widest > 0 ? sum(shares.map((each) => (each - share) ** 2)) / widest : blocks;
  const dispersion = (spread + doubtingBlocks) / (blocks - 1 + doubtingBlocks);
  const size = Math.max(blocks, Math.min(games, blocks / dispersion));

  const pull = z ** 2 / size;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = (z * Math.sqrt(widest / size + pull / (4 * size))) / (1 + pull);
  return { share, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}
