import { z } from 'zod';
import { limits } from '../../limits';

/** Left out or null, as a referee in Python writes `None` for "none". */
const optional = <Value>(schema: z.ZodType<Value>) =>
  schema
    .nullish()
    .transform((value) => value ?? undefined)
    .optional();

/** `checkFrame` holds it against the match's seats. */
const seatSchema = z.int();
const pointSchema = z.tuple([z.number(), z.number()]);

const thingSchema = z.object({
  id: z.union([z.string(), z.number()]),
  x: z.number(),
  y: z.number(),
  seat: optional(seatSchema),
  shape: optional(z.enum(['disc', 'square', 'arrow'])),
  image: optional(z.string()),
  color: optional(z.string()),
  size: optional(z.number().min(0)),
  facing: optional(z.number()),
  label: optional(z.union([z.string(), z.number()])),
  health: optional(z.number()),
});

const lineSchema = z.object({
  from: pointSchema,
  to: pointSchema,
  seat: optional(seatSchema),
  color: optional(z.string()),
});

const gaugeSchema = z.object({ label: z.string(), value: z.number(), max: optional(z.number()) });

const viewSchema = z.object({
  rows: optional(z.array(z.string())),
  size: optional(z.tuple([z.number().positive(), z.number().positive()])),
  things: optional(z.array(thingSchema)),
  lines: optional(z.array(lineSchema)),
  gauges: optional(z.array(z.array(gaugeSchema))),
  text: optional(z.string()),
});

const askSchema = z.object({
  seat: seatSchema,
  input: optional(z.string()),
  lines: optional(z.int().min(0)),
  until: optional(z.string()),
  timeLimitMs: optional(z.number().positive().max(limits.timeLimitMs)),
});

const eventSchema = z.object({
  text: z.string(),
  seat: optional(seatSchema),
  weight: optional(z.enum(['routine', 'notable', 'highlight', 'warning'])),
  kind: optional(z.string()),
});

/** One line from a pack's referee. */
export const frameSchema = z.object({
  ask: optional(z.array(askSchema)),
  ranks: optional(z.array(z.int().min(1))),
  turn: optional(z.int().min(0)),
  scores: optional(z.array(z.number())),
  stats: optional(z.array(z.record(z.string(), z.number()))),
  events: optional(z.array(eventSchema)),
  view: optional(viewSchema),
});

export type Frame = z.infer<typeof frameSchema>;
export type View = z.infer<typeof viewSchema>;
export type Thing = z.infer<typeof thingSchema>;
