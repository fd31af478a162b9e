import { z } from 'zod';
import type { Game } from '../games/game';
import type { Frame } from '../games/packs/frame';
import { limits } from '../limits';

/** What a pack's replay holds besides the replies, so that it plays with no pack. */
export interface PackRecording {
  /** With only the pictures that this match shows. */
  readonly game: Game;
  /** One more than the replay has steps. */
  readonly frames: readonly Frame[];
  /** The referee's. */
  readonly stderr: string;
}

export function recordPack(game: Game, frames: readonly Frame[], stderr: string): PackRecording {
  const { pack } = game;
  if (!pack) return { game, frames, stderr };
  const shown = new Set(Object.values(pack.tiles).map(({ image }) => image));
  for (const { view } of frames) for (const { image } of view?.things ?? []) shown.add(image);
  const pictures = Object.fromEntries(
    Object.entries(pack.pictures).filter(([path]) => shown.has(path)),
  );
  return { game: { ...game, pack: { ...pack, pictures } }, frames, stderr };
}

const text = z.string();
const wholeNumber = text.regex(/^-?\d{1,19}$/);
const headings = z.record(text, text);
const seatCount = z.int().min(1).max(limits.seats);
const described = { key: text, label: text, help: text };

/** Any other address could make a page that shows the replay fetch something. */
const pictureSchema = text.regex(/^data:image\/(?:svg\+xml|png);base64,[\w+/]*={0,2}$/);

const tileSchema = z.object({
  name: text,
  blank: z.boolean().optional(),
  solid: z.boolean().optional(),
  color: text.optional(),
  image: text.optional(),
  start: z
    .int()
    .min(0)
    .max(limits.seats - 1)
    .optional(),
});

/** A pack's description, as a replay carries it. */
export const recordedGameSchema: z.ZodType<Game> = z.object({
  id: text,
  name: text,
  summary: text,
  briefing: z.tuple([text, text, text]).optional(),
  rulesVersion: z.int().min(1),
  seats: z.object({ min: seatCount, max: seatCount }),
  protocol: z.object({
    kind: z.literal('kept-alive'),
    timeLimitMs: z.number().positive(),
    firstTimeLimitMs: z.number().positive().optional(),
    linesPerReply: z.int().min(1),
    loneCarriageReturnEndsLine: z.boolean(),
    maxReplyBytes: z.int().min(1).optional(),
  }),
  seeds: z.object({ min: wholeNumber, max: wholeNumber, standard: wholeNumber.optional() }),
  settings: z.array(
    z.discriminatedUnion('kind', [
      z.object({
        kind: z.literal('number'),
        ...described,
        min: z.number(),
        max: z.number(),
        standard: z.number(),
      }),
      z.object({ kind: z.literal('text'), ...described, expected: text, pattern: text }),
    ]),
  ),
  maps: z
    .object({
      tiles: z.array(z.object({ character: text, name: text })),
      ground: text,
      seatTiles: z.array(text),
      singleTiles: text,
      border: text.nullable(),
      sides: z.object({ min: z.int(), max: z.int(), standard: z.int() }),
    })
    .nullable(),
  vocabulary: z.object({
    turn: text,
    score: text,
    stats: headings,
    awards: headings.optional(),
    warnings: headings.optional(),
    ranking: text,
  }),
  trial: z.object({
    settings: z.record(text, z.union([text, z.number()])).optional(),
    maxSteps: z.int(),
  }),
  pack: z.object({
    hash: text,
    dialect: z.enum(['ringside', 'codingame']),
    tiles: z.record(text, tileSchema),
    pictures: z.record(text, pictureSchema),
  }),
});
