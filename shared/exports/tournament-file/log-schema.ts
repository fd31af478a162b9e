import { z } from 'zod';
import { idSchema } from '../../records/id';
import { matchResultSchema } from '../../records/result';
import { editSchema } from '../../tournament/edits/edit';
import type { LogEntry } from '../../tournament/log';
import { seedSchema } from '../../tournament/plan';

/** Milliseconds since 1970, up to the end of the year 9999. */
export const timeSchema = z.int().min(0).max(253_402_300_799_999);

const count = z.int().min(0);
const aboutTie = { tie: z.string(), lineUp: z.string() };
const ruling = { basis: z.string() };

const fixtureSchema = z.object({
  number: idSchema,
  seats: z.array(idSchema).min(1).max(4),
  mapVersionId: idSchema.nullable(),
  seed: seedSchema,
  isSuddenDeath: z.boolean(),
});

const placeSchema = z.object({
  entrant: idSchema,
  rank: idSchema,
  wins: count,
  reason: z.string(),
});

const rowSchema = z.object({
  entrant: idSchema,
  points: z.number(),
  won: count,
  drawn: count,
  lost: count,
  hasForfeited: z.boolean(),
  tieBreaks: z.array(z.number()),
  reason: z.string(),
});

export const logEntrySchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('fixtures'),
    ...aboutTie,
    ...ruling,
    // A ruling with no fixtures would lead back to itself for ever.
    fixtures: z.array(fixtureSchema).min(1),
  }),
  z.object({
    type: z.literal('result'),
    ...aboutTie,
    fixture: idSchema,
    key: z.string(),
    matchId: idSchema,
    result: matchResultSchema,
  }),
  z.object({ type: z.literal('decided'), ...aboutTie, ...ruling, places: z.array(placeSchema) }),
  z.object({
    type: z.literal('paired'),
    ...ruling,
    round: z.string(),
    order: z.array(idSchema),
    leftOut: z.array(idSchema),
  }),
  z.object({ type: z.literal('table'), ...ruling, table: z.string(), rows: z.array(rowSchema) }),
  z.object({
    type: z.literal('edit'),
    id: idSchema,
    at: timeSchema,
    edit: editSchema,
    summary: z.string(),
    note: z.string(),
  }),
  z.object({ type: z.literal('undo'), edit: idSchema, at: timeSchema }),
]) satisfies z.ZodType<LogEntry>;
