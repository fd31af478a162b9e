import { z } from 'zod';
import { counted } from '../words';

export const maxMark = 1000;
export const markSchema = z.number().min(0).max(maxMark);
export const bandSchema = z.object({ min: markSchema, max: markSchema });

export const passRuleSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('more-wins') }),
  /** A draw is worth half a win. */
  z.object({ kind: z.literal('share'), percent: z.number().min(0).max(100) }),
  z.object({ kind: z.literal('wins'), count: z.int().min(1) }),
]);

export const schemeSchema = z.object({
  pass: passRuleSchema,
  bands: z.object({ failed: bandSchema, passed: bandSchema, champion: bandSchema }),
});

export type PassRule = z.infer<typeof passRuleSchema>;
export type Band = z.infer<typeof bandSchema>;
export type Scheme = z.infer<typeof schemeSchema>;
export type Outcome = keyof Scheme['bands'];

export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export const outcomes = ['failed', 'passed', 'champion'] as const satisfies readonly Outcome[];

export const outcomeNames: Readonly<Record<Outcome, string>> = {
  failed: 'Did not pass',
  passed: 'Passed',
  champion: 'Won the tournament',
};

export const standardScheme: Scheme = {
  pass: { kind: 'more-wins' },
  bands: {
    failed: { min: 0, max: 65 },
    passed: { min: 75, max: 100 },
    champion: { min: 100, max: 100 },
  },
};

export function passes(rule: PassRule, { wins, draws, losses }: Tally): boolean {
  switch (rule.kind) {
    case 'more-wins':
      return wins > losses;
    case 'share':
      return 100 * (wins + draws / 2) >= rule.percent * (wins + draws + losses);
    case 'wins':
      return wins >= rule.count;
  }
}

export function describePassRule(rule: PassRule): string {
  switch (rule.kind) {
    case 'more-wins':
      return 'more wins than losses';
    case 'share':
      return `at least ${rule.percent}% of the points`;
    case 'wins':
      return `at least ${counted(rule.count, 'win')}`;
  }
}

export function describeBand({ min, max }: Band): string {
  return min === max ? String(min) : `${min} to ${max}`;
}

export function isWithin({ min, max }: Band, mark: number): boolean {
  return mark >= min && mark <= max;
}

/** `contests` is how many times each submission meets the reference bot. */
export function objectionToScheme({ pass, bands }: Scheme, contests: number): string | null {
  if (pass.kind === 'wins' && pass.count > contests)
    return `Nobody could get ${counted(pass.count, 'win')} from ${counted(contests, 'match', 'matches')}.`;
  const reversed = outcomes.find((outcome) => bands[outcome].min > bands[outcome].max);
  return reversed ? `The band “${outcomeNames[reversed]}” starts above its end.` : null;
}
