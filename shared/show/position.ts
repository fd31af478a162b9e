import { z } from 'zod';

/** How far a show has got. With the tournament's plan and log, it gives the scene. */
export const positionSchema = z.object({
  /** By `fixtureKeyOf`, in the order shown. Voided matches stay, as an undo brings them back. */
  revealed: z.array(z.string()).readonly(),
  stage: z.enum(['opening', 'standings', 'line-up', 'replay', 'result', 'podium', 'awards']),
  /** Which scene of the introduction, where the stage is `opening`. Without it, the first. */
  page: z.int().min(0).optional(),
  /** The match whose replay was called for. */
  playing: z.string().optional(),
});

export type Position = z.infer<typeof positionSchema>;
export type Stage = Position['stage'];

export const openingPosition: Position = { revealed: [], stage: 'opening' };
