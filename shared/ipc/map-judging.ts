import { z } from 'zod';
import { limits } from '../limits';
import type { BalanceReport } from '../maps/balance';
import { idSchema } from '../records/id';
import type { Replay } from '../replay/replay';
import { takes } from './operation';

export const balanceSeeds = { min: 5, max: 1000, standard: 40 } as const;

/** A map that need not be in the library, and bots to try it with. */
const testPlaySchema = z.object({
  game: z.string(),
  map: z.object({ name: z.string(), text: z.string().max(limits.mapFileBytes) }),
  /** For a test play, in seat order. For a balance check, those that line-ups are drawn from. */
  versionIds: z.array(idSchema).min(1),
  /** Null draws one. */
  seed: z.string().nullable(),
});

const balanceCheckSchema = testPlaySchema.extend({
  seeds: z.int().min(balanceSeeds.min).max(balanceSeeds.max),
});

export type TestPlay = z.infer<typeof testPlaySchema>;
export type BalanceCheck = z.infer<typeof balanceCheckSchema>;

export const mapJudgingOperations = {
  /** Neither saves anything. Both answer with null if `cancelJob` stopped them. */
  testPlay: takes(testPlaySchema).gives<Replay | null>(),
  checkBalance: takes(balanceCheckSchema).gives<BalanceReport | null>(),
};
