import { z } from 'zod';
import { limits } from '../limits';

/** Worst first: a seat's status is the first of these that ever applied to it. */
export const statuses = ['crash', 'timeout', 'invalid', 'ok'] as const;
export type Status = (typeof statuses)[number];

const playerResultSchema = z.object({
  name: z.string(),
  rank: z.int().min(1),
  score: z.number(),
  status: z.enum(statuses),
  stats: z.record(z.string(), z.number()),
  /** How long its replies took. */
  timing: z.object({ meanMs: z.number(), maxMs: z.number() }).optional(),
  /** How many `warning` events it caused, by kind. Absent when there were none. */
  warnings: z.record(z.string(), z.int().min(1)).optional(),
  /** Why the status is not `ok`, from the first time that it went wrong. */
  problem: z.object({ reason: z.string(), stderr: z.string() }).optional(),
});

export const matchResultSchema = z.object({
  game: z.string(),
  seed: z.string(),
  turns: z.int().min(0),
  /** Present when the match was played again because the computer may have stalled. */
  attempts: z.int().min(2).optional(),
  /** In seat order. */
  players: z.array(playerResultSchema).min(1).max(limits.seats),
});

export type PlayerResult = z.infer<typeof playerResultSchema>;
export type MatchResult = z.infer<typeof matchResultSchema>;

/** The seat that came first on its own. A shared first place is nobody's win. */
export function winningSeat(players: readonly { readonly rank: number }[]): number | null {
  const firsts = players.flatMap(({ rank }, seat) => (rank === 1 ? [seat] : []));
  return firsts.length === 1 ? (firsts[0] ?? null) : null;
}

export const outcomes = ['won', 'drawn', 'lost'] as const;
export type Outcome = (typeof outcomes)[number];

/** A shared first place is a draw, and any lower place a loss. A bot that plays alone has neither. */
export function outcomeOf({ players }: MatchResult, seat: number): Outcome | null {
  if (players.length === 1) return null;
  if (players[seat]?.rank !== 1) return 'lost';
  return winningSeat(players) === seat ? 'won' : 'drawn';
}

/** Says that a match was played again, if it was. */
export function describeAttempts({ attempts }: MatchResult): string | null {
  if (attempts === undefined) return null;
  return `A bot ran out of time while the computer may have been busy or asleep, so the match was played again. This is attempt ${attempts}.`;
}
