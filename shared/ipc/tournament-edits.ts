import { z } from 'zod';
import type { Consequences } from '../tournament/edits/consequences';
import { editRequestSchema } from '../tournament/edits/edit';
import { idSchema } from './requests';

/** An edit to make, or the id of one to undo. */
export const changeSchema = z.union([
  z.object({ edit: editRequestSchema, note: z.string().trim().max(500) }),
  z.object({ undo: idSchema }),
]);

/** The part of a night to play. What it leaves out stays due. */
export const runScopeSchema = z.union([
  z.object({ round: z.string() }),
  z.object({ tie: z.string(), fixture: z.int().positive().optional() }),
]);

export type Change = z.infer<typeof changeSchema>;
export type RunScope = z.infer<typeof runScopeSchema>;

export interface ChangePreview extends Consequences {
  readonly summary: string;
}
