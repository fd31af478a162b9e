import { z } from 'zod';

/** How far a show has got. With the tournament's plan and log, it gives the scene. */
export const positionSchema = z.object({
  /** By `fixtureKeyOf`, in the order shown. Voided matches stay, as an undo brings them back. */
  revealed: z.array(z.string()).readonly(),
  stage: z.enum([
    'opening',
    'standings',
    'line-up',
    'replay',
    'result',
    'podium',
    'awards',
    'season',
  ]),
  /** Which scene of the `opening`, or which `season`. Without it, the first. */
  page: z.int().min(0).optional(),
  /** The match whose replay was called for. */
  playing: z.string().optional(),
});

export type Position = z.infer<typeof positionSchema>;
export type Stage = Position['stage'];

export const openingPosition: Position = { revealed: [], stage: 'opening' };

/** Whether the room has seen every result. These stages and their scenes have the same names. */
export function isCeremony(stage: string): boolean {
  return stage === 'podium' || stage === 'awards' || stage === 'season';
}
