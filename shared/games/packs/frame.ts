import { z } from 'zod';
import { limits } from '../../limits';

/** `checkFrame` holds it against the match's seats. */
const seatSchema = z.int();
const pointSchema = z.tuple([z.number(), z.number()]);

const thingSchema = z.object({
  id: z.union([z.string(), z.number()]),
  x: z.number(),
  y: z.number(),
  seat: seatSchema.optional(),
  shape: z.enum(['disc', 'square', 'arrow']).optional(),
  image: z.string().optional(),
  color: z.string().optional(),
  size: z.number().min(0).optional(),
  facing: z.number().optional(),
  label: z.union([z.string(), z.number()]).optional(),
  health: z.number().optional(),
});

const lineSchema = z.object({
  from: pointSchema,
  to: pointSchema,
  seat: seatSchema.optional(),
  color: z.string().optional(),
});

const gaugeSchema = z.object({ label: z.string(), value: z.number(), max: z.number().optional() });

const viewSchema = z.object({
  rows: z.array(z.string()).optional(),
  size: z.tuple([z.number().positive(), z.number().positive()]).optional(),
  things: z.array(thingSchema).optional(),
  lines: z.array(lineSchema).optional(),
  gauges: z.array(z.array(gaugeSchema)).optional(),
  text: z.string().optional(),
});

const askSchema = z.object({
  seat: seatSchema,
  input: z.string().optional(),
  lines: z.int().min(0).optional(),
  until: z.string().optional(),
  timeLimitMs: z.number().positive().max(limits.timeLimitMs).optional(),
});

const eventSchema = z.object({
  text: z.string(),
  seat: seatSchema.optional(),
  weight: z.enum(['routine', 'notable', 'highlight', 'warning']).optional(),
  kind: z.string().optional(),
});

/** One line from a pack's referee. */
export const frameSchema = z.object({
  ask: z.array(askSchema).optional(),
  ranks: z.array(z.int().min(1)).optional(),
  turn: z.int().min(0).optional(),
  scores: z.array(z.number()).optional(),
  stats: z.array(z.record(z.string(), z.number())).optional(),
  events: z.array(eventSchema).optional(),
  view: viewSchema.optional(),
});

export type Frame = z.infer<typeof frameSchema>;
export type View = z.infer<typeof viewSchema>;
export type Thing = z.infer<typeof thingSchema>;
