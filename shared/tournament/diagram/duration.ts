import { sum } from '../../collections';
import { counted } from '../../words';
import { regularMatchCount } from '../fixtures';
import type { Forecast } from '../forecast';
import type { Plan } from '../plan';

/** For a game of which the library holds no match yet. */
export const usualMatchMs = 5000;

/** About how long a plan takes. A round with fewer matches than cores leaves some of them idle. */
export function estimateMs(plan: Plan, forecast: Forecast, matchMs: number, cores: number): number {
  const likelyMatches = (forecast.fewest + forecast.most) / 2;
  const waits = plan.rounds.map((round) => Math.ceil(regularMatchCount(plan, round) / cores));
  // Nothing in a round robin waits for an earlier round.
  const isSequential = plan.ties.some(({ slots }) => slots.some(({ kind }) => kind !== 'entrant'));
  return matchMs * Math.max(Math.ceil(likelyMatches / cores), isSequential ? sum(waits) : 0);
}

export function describeDuration(ms: number): string {
  const minutes = ms / 60_000;
  if (minutes < 1) return 'under a minute';
  if (minutes < 90) return `about ${counted(Math.round(minutes), 'minute')}`;
  const hours = Math.round(minutes / 60);
  return `about ${hours < 48 ? counted(hours, 'hour') : counted(Math.round(hours / 24), 'day')}`;
}

export function describeMatchCount({ fewest, most }: Forecast): string {
  const matches = counted(most, 'match', 'matches');
  return fewest === most ? matches : `${fewest.toLocaleString('en')} to ${matches}`;
}
