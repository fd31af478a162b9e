import { type ComparisonPlan, modeOf } from './plan';
import type { DuelOutcome } from './selection';

export const duelOutcomes = ['wins', 'draws', 'losses'] as const;

export function outcomeWords(plan: ComparisonPlan): Record<DuelOutcome, string> {
  return modeOf(plan) === 'head-to-head'
    ? { wins: 'Won', draws: 'Drawn', losses: 'Lost' }
    : { wins: 'Ahead', draws: 'Level', losses: 'Behind' };
}
