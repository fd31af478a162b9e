import { z } from 'zod';
import { limits } from '../limits';
import { layoutEditSchema } from '../tournament/edits/edit';
import { maxSwissRounds } from '../tournament/formats/swiss';

export const idSchema = z.int().positive();

/** What a match and a tournament both need. Seeds and settings are checked against the game. */
const termsSchema = z.object({
  game: z.string(),
  /** Null draws one. */
  seed: z.string().nullable(),
  settings: z.record(z.string(), z.union([z.string(), z.number()])),
  /** Null keeps the game's own limit. */
  timeLimitMs: z.int().min(1).max(limits.timeLimitMs).nullable(),
});

export const matchRequestSchema = termsSchema.extend({
  /** In seat order. An entry may take more than one seat. */
  versionIds: z.array(idSchema),
  /** Null picks a built-in map from the seed. */
  mapVersionId: idSchema.nullable(),
});

export const formatOptionsSchema = z.object({
  bestOf: z.int().min(1).max(limits.bestOf),
  heatSize: z.int().min(2).max(limits.tournamentEntries).optional(),
  advance: z.int().min(1).max(limits.tournamentEntries).optional(),
  thirdPlace: z.boolean().optional(),
  swissRounds: z.int().min(1).max(maxSwissRounds).optional(),
  spreadSeeds: z.boolean().optional(),
});

export const tournamentRequestSchema = termsSchema.extend({
  name: z.string().trim().min(1).max(200),
  format: z.string(),
  ...formatOptionsSchema.shape,
  /** In seeding order. Each plays its current version. */
  entryIds: z.array(idSchema),
  /** Empty uses the game's built-in maps. */
  mapVersionIds: z.array(idSchema),
  /** Made to the format's own draw, in order. */
  edits: z.array(layoutEditSchema).optional(),
});

export type Terms = z.infer<typeof termsSchema>;
export type MatchRequest = z.infer<typeof matchRequestSchema>;
export type TournamentRequest = z.infer<typeof tournamentRequestSchema>;

export const botLimitRanges = {
  /** Node and Java do not start in less. */
  memoryMb: { min: 512, max: 65_536 },
  diskMb: { min: 1, max: 4096 },
} as const;

/** What each sandboxed bot may use. */
export const botLimitsSchema = z.object({
  memoryMb: z.int().min(botLimitRanges.memoryMb.min).max(botLimitRanges.memoryMb.max),
  diskMb: z.int().min(botLimitRanges.diskMb.min).max(botLimitRanges.diskMb.max),
});

export type BotLimits = z.infer<typeof botLimitsSchema>;
