import { z } from 'zod';
import { idSchema } from '../records/id';
import type { MatchRecord } from '../records/matches';
import { outcomes } from '../records/result';
import type { Rating } from '../stats/ratings';
import { byGame, byId, takes } from './operation';
import { matchRequestSchema } from './requests';

/** Stands for a warning of any kind. */
export const anyWarning = '*';

const idsSchema = z.array(idSchema).readonly();

/** A seat for one of some entries. With rivals, its outcome is to finish ahead, level or behind. */
const sideFilterSchema = z.object({
  entryIds: idsSchema,
  versionId: idSchema.optional(),
  rivalIds: idsSchema.optional(),
  outcome: z.enum(outcomes).optional(),
});

/** A match must meet every part that is given. With a bot, the outcome and warning are that bot's. */
const matchFilterSchema = z.object({
  game: z.string().nullish(),
  entryId: idSchema.optional(),
  /** In any of its versions. */
  mapId: idSchema.optional(),
  outcome: z.enum(outcomes).optional(),
  warning: z.string().optional(),
  matchIds: idsSchema.optional(),
  side: sideFilterSchema.optional(),
  tournament: z.union([idSchema, z.literal('any')]).optional(),
  /** Played before this time, and of a kind that the standard ladder counts. */
  ratedBefore: z.number().optional(),
});

export type MatchFilter = z.infer<typeof matchFilterSchema>;

export const matchOperations = {
  /** Plays and saves a match, and answers with its id, or null if `cancelJob` stopped it. */
  playMatch: takes(matchRequestSchema.extend({ jobId: z.string() })).gives<number | null>(),
  /** Newest first, from just before the match `before`. */
  listMatches: takes(
    matchFilterSchema.extend({
      before: idSchema.nullable(),
      limit: z.int().min(1).max(500),
    }),
  ).gives<MatchRecord[]>(),
  /** As on the standard ladder. A player is an entry, with its newest rating if its current version has none. */
  listRatings: takes(byGame).gives<Rating[]>(),
  /** In milliseconds, from the game's latest matches. Null when there are none. */
  typicalMatchTime: takes(byGame).gives<number | null>(),
  /** The replay goes as it is stored, which is far quicker to copy. The window checks it. */
  getMatch: takes(byId).gives<{ match: MatchRecord; packedReplay: Uint8Array }>(),
};
