import { z } from 'zod';
import { idSchema } from '../records/id';
import { termsSchema } from '../records/terms';
import { tournamentNameSchema } from '../records/tournaments';
import { layoutEditSchema } from '../tournament/edits/edit';
import { formatOptionsSchema } from '../tournament/formats/format';

export const matchRequestSchema = termsSchema.extend({
  /** In seat order. An entry may take more than one seat. */
  versionIds: z.array(idSchema),
  /** Null picks a built-in map from the seed. */
  mapVersionId: idSchema.nullable(),
});

export const tournamentRequestSchema = termsSchema.extend({
  name: tournamentNameSchema,
  format: z.string(),
  ...formatOptionsSchema.shape,
  /** In seeding order. Each plays its current version, unless `versionIds` has another. */
  entryIds: z.array(idSchema),
  versionIds: z.array(idSchema).optional(),
  /** Empty uses the game's built-in maps. */
  mapVersionIds: z.array(idSchema),
  /** Made to the format's own draw, in order. */
  edits: z.array(layoutEditSchema).optional(),
});

export type MatchRequest = z.infer<typeof matchRequestSchema>;
export type TournamentRequest = z.infer<typeof tournamentRequestSchema>;
