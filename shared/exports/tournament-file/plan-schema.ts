import { z } from 'zod';
import { limits } from '../../limits';
import { idSchema } from '../../records/id';
import { termsSchema } from '../../records/terms';
import { formatOptionsSchema } from '../../tournament/format-options';
import type { Entrant, Plan } from '../../tournament/plan';

export const nameSchema = z.string().max(1000);
export const seedSchema = z.string().regex(/^-?\d{1,19}$/);

const key = z.string().min(1).max(100);
const position = z.int().min(0);
const place = z.int().min(1);
const length = z.int().min(1).max(limits.bestOf);
const appearance = { versionId: idSchema, swappedBy: idSchema.exactOptional() };

export const entrantSchema = z.object({
  id: idSchema,
  entryId: idSchema,
  name: nameSchema,
  author: nameSchema,
  ...appearance,
  exit: z.enum(['withdrawn', 'disqualified']).exactOptional(),
  settled: z.record(z.string(), z.object(appearance)).exactOptional(),
}) satisfies z.ZodType<Entrant>;

const roundSchema = z.object({
  id: key,
  name: nameSchema,
  contest: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('best-of'), matches: length }),
    z.object({ kind: z.literal('every-map'), matchesPerMap: length }),
    z.object({ kind: z.literal('runs'), matches: length }),
  ]),
  maps: z.array(position).exactOptional(),
  branch: z.enum(['losers', 'third-place']).exactOptional(),
});

const slotSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('entrant'), entrant: idSchema }),
  z.object({ kind: z.literal('bye') }),
  z.object({ kind: z.literal('place'), tie: key, place }),
  z.object({ kind: z.literal('standing'), table: key, place }),
  z.object({ kind: z.literal('paired'), position }),
]);

const tieSchema = z.object({
  id: key,
  name: nameSchema,
  round: key,
  slots: z.array(slotSchema).min(1).max(4),
  advance: position,
  table: key.exactOptional(),
  resets: key.exactOptional(),
});

const tableSchema = z.object({
  id: key,
  name: nameSchema,
  system: z.enum(['round-robin', 'swiss']),
  entrants: z.array(idSchema).max(limits.tournamentEntries),
  advance: position,
});

export const drawSchema = z.object({
  rounds: z.array(roundSchema).min(1),
  ties: z.array(tieSchema).min(1),
  tables: z.array(tableSchema),
});

export const planSchema = drawSchema.extend({
  game: key,
  format: key,
  options: formatOptionsSchema,
  seed: seedSchema,
  settings: termsSchema.shape.settings,
  timeLimitMs: termsSchema.shape.timeLimitMs,
  maps: z.array(z.object({ name: nameSchema, versionId: idSchema })),
  entrants: z.array(entrantSchema).min(1).max(limits.tournamentEntries),
}) satisfies z.ZodType<Plan>;
