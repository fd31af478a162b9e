import type { Interval } from '../stats/estimate';
import type { Proportion } from '../stats/proportion';

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function signed(value: number): string {
  const whole = Math.round(value);
  return whole === 0 ? '0' : `${whole > 0 ? '+' : '−'}${Math.abs(whole).toLocaleString('en')}`;
}

export function rateRange({ low, high }: Proportion): string {
  return `${percent(low)} to ${percent(high)}`;
}

/** A clean sweep sets a limit on one side only. */
export function eloRange({ low, high }: Interval, { share }: Proportion): string {
  if (share === 1) return `at least ${signed(low)}`;
  return share === 0 ? `at most ${signed(high)}` : `${signed(low)} to ${signed(high)}`;
}

export function meanScore(score: number): string {
  return score.toLocaleString('en', { maximumFractionDigits: 1 });
}
