import { z } from 'zod';
import { limits } from '../limits';

/** What a match and a tournament both need. Seeds and settings are checked against the game. */
export const termsSchema = z.object({
  game: z.string(),
  /** Null draws one. */
  seed: z.string().nullable(),
  settings: z.record(z.string(), z.union([z.string(), z.number()])),
  /** Null keeps the game's own limit. */
  timeLimitMs: z.int().min(1).max(limits.timeLimitMs).nullable(),
});

export type Terms = z.infer<typeof termsSchema>;
