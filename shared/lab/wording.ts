import type { Interval } from '../stats/estimate';
import type { Proportion } from '../stats/proportion';

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function signed(value: number): string {
  const whole = Math.round(value);
  return whole === 0 ? '0' : `${whole > 0 ? '+' : '−'}${Math.abs(whole).toLocaleString('en')}`;
}

export function rateRange({ low, high }: Proportion): string {
  return `${percent(low)} to ${percent(high)}`;
}

/** A range that holds zero and is wider than this has "far better" and "far worse" both in it. */
const widestOpenRange = 600;
/** A limit past this means only that the bot might never lose. */
const farthestLimit = 1000;

export const unknownElo = 'cannot tell yet';

/** An Elo gap and its 95% range, or null while the range is too wide to tell anything. */
export function eloWords({ value, low, high }: Interval, { share }: Proportion) {
  if (low <= 0 && high >= 0 && high - low > widestOpenRange) return null;
  const within = (range: string) => ({ value: signed(value), range });
  if (share === 1 || high > farthestLimit) return within(`at least ${signed(low)}`);
  if (share === 0 || low < -farthestLimit) return within(`at most ${signed(high)}`);
  return within(`${signed(low)} to ${signed(high)}`);
}

export function meanScore(score: number): string {
  return score.toLocaleString('en', { maximumFractionDigits: 1 });
}
