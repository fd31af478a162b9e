import { z } from 'zod';
import { outcomes } from '../replay/result';
import { idSchema } from './requests';

/** Stands for a warning of any kind. */
export const anyWarning = '*';

/** A match must meet every part that is given. With a bot, the outcome and warning are that bot's. */
export const matchFilterSchema = z.object({
  game: z.string().nullish(),
  entryId: idSchema.optional(),
  /** In any of its versions. */
  mapId: idSchema.optional(),
  outcome: z.enum(outcomes).optional(),
  warning: z.string().optional(),
  matchIds: z.array(idSchema).readonly().optional(),
});

export type MatchFilter = z.infer<typeof matchFilterSchema>;
