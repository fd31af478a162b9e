import { z } from 'zod';

/** A submission that an import could not make a bot of. */
export const refusalSchema = z.object({
  /** Where it was found. */
  origin: z.string(),
  name: z.string(),
  author: z.string(),
  problem: z.string(),
});

export type Refusal = z.infer<typeof refusalSchema>;

export const listedRefusalSchema = refusalSchema.extend({ id: z.string(), refusedAt: z.number() });

export type ListedRefusal = z.infer<typeof listedRefusalSchema>;
