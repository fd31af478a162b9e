import { z } from 'zod';
import { checkFrame } from '../games/packs/check-frame';
import type { Setup } from '../games/rules';
import { about, InputError } from '../input-error';
import { limits, megabyte } from '../limits';
import { matchResultSchema } from '../records/result';
import { type PackRecording, recordedGameSchema } from './pack-recording';
import { isPlainStep } from './plain-steps';

/** Version 2 adds `pack`. A built-in game's replay needs none, and stays at version 1. */
export const replayFormat = { name: 'ringside-replay', version: 1, newestVersion: 2 } as const;
/** Files are saved with the first, and known by either. */
export const replayExtensions = ['ringside-replay', 'replay'] as const;

export const oversizedReplay = `This replay unpacks to more than the limit of ${limits.replayBytes / megabyte} MB.`;
export const unreadableReplay = 'This is not a Ringside replay, or it was cut short.';

/** Why a timeout may be the computer's fault: no core was free, or it slept or was suspended. */
const stallSchema = z.enum(['starved', 'paused']);

const observed = {
  seat: z
    .int()
    .min(0)
    .max(limits.seats - 1),
  /** How long the bot took. */
  ms: z.number().min(0),
  /** What went wrong, in plain words, where the engine knows more than the game can tell. */
  reason: z.string().optional(),
  stderr: z.string().optional(),
  /** The bot's memory file after this reply, present only when it changed. */
  memory: z.string().optional(),
};

const recordedReplySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lines'), lines: z.array(z.string()), ...observed }),
  z.object({ kind: z.literal('timeout'), stall: stallSchema.optional(), ...observed }),
  z.object({ kind: z.literal('crash'), ...observed }),
]);

const stepSchema = z.array(recordedReplySchema);

const replaySchema = z.object({
  format: z.literal(replayFormat.name),
  formatVersion: z.literal([1, 2]),
  game: z.string(),
  rulesVersion: z.int().min(1),
  seed: z.string().regex(/^-?\d{1,19}$/),
  settings: z.record(z.string(), z.union([z.string(), z.number()])),
  map: z.object({ name: z.string(), text: z.string() }).nullable(),
  /** The organiser's limit per reply, when it replaced the game's own. */
  timeLimitMs: z.number().nullable(),
  /** In seat order. `hash` names the exact files that played. */
  bots: z
    .array(
      z.object({ name: z.string(), author: z.string(), language: z.string(), hash: z.string() }),
    )
    .min(1)
    .max(limits.seats),
  /** For each step of the game, a reply from each seat that it was waiting on. */
  steps: z.array(stepSchema),
  result: matchResultSchema,
});

export type Stall = z.infer<typeof stallSchema>;
export type RecordedReply = z.infer<typeof recordedReplySchema>;
export type Replay = z.infer<typeof replaySchema> & { readonly pack?: PackRecording };
export type ReplayBot = Replay['bots'][number];

/** `parseReplay` goes through the steps itself. */
const outlineSchema = replaySchema.extend({ steps: z.custom<unknown[]>(Array.isArray) });
const packSchema = z.object({
  pack: z.object({
    game: recordedGameSchema,
    frames: z.custom<unknown[]>(Array.isArray),
    stderr: z.string(),
  }),
});
const headerSchema = z.object({ format: z.literal(replayFormat.name), formatVersion: z.int() });

/** Checks the shape of a replay. `Playback` checks that it plays out as recorded. */
export function parseReplay(value: unknown): Replay {
  const header = headerSchema.safeParse(value);
  if (!header.success) throw new InputError('This is not a Ringside replay.');
  if (header.data.formatVersion > replayFormat.newestVersion) {
    throw new InputError('This replay was saved by a newer Ringside. Update to open it.');
  }
  const outline = checked(outlineSchema, value, []);
  const steps = outline.steps.map((step, index) =>
    isPlainStep(step) ? step : checked(stepSchema, step, ['steps', index]),
  );
  if (outline.formatVersion === 1) return { ...outline, steps };
  return { ...outline, steps, pack: parsePack(value, { ...outline, steps }) };
}

function parsePack(value: unknown, { game, bots, steps }: Replay): PackRecording {
  const { pack } = checked(packSchema, value, []);
  if (pack.game.id !== game) throw wrongAt(['pack', 'game', 'id']);
  if (pack.frames.length !== steps.length + 1 || pack.frames.length > limits.frames) {
    throw wrongAt(['pack', 'frames']);
  }
  const frames = pack.frames.map((frame, index) => {
    try {
      return checkFrame(frame, bots.length);
    } catch (error) {
      throw about(`This replay is damaged at frame ${index + 1}`, error);
    }
  });
  return { ...pack, frames };
}

/** As {@link parseReplay}, from its JSON. */
export function parseReplayJson(text: string): Replay {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new InputError(unreadableReplay);
  }
  return parseReplay(value);
}

function checked<Value>(schema: z.ZodType<Value>, value: unknown, path: PropertyKey[]): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw wrongAt([...path, ...(parsed.error.issues[0]?.path ?? [])]);
}

function wrongAt(path: readonly PropertyKey[]): InputError {
  return new InputError(`This replay is damaged: "${path.join('.')}" is missing or wrong.`);
}

export function setupOf(replay: Pick<Replay, 'bots' | 'map' | 'seed' | 'settings'>): Setup {
  const { bots, map, seed, settings } = replay;
  return { seats: bots.length, map: map?.text ?? null, seed, settings };
}

/** What the bots did, without their timings or logs: the same for two matches that went alike. */
export function movesOf({ steps }: Pick<Replay, 'steps'>): string[] {
  return steps
    .flat()
    .map(
      (reply) => `${reply.seat} ${reply.kind === 'lines' ? reply.lines.join('\n') : reply.kind}`,
    );
}
