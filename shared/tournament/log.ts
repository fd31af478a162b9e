import { z } from 'zod';
import { limits } from '../limits';
import { idSchema } from '../records/id';
import { matchResultSchema } from '../records/result';
import { editSchema } from './edits/edit';
import { seedSchema } from './plan';

// These schemas give the types, and check a tournament that comes from a file.

/** Milliseconds since 1970, up to the end of the year 9999. */
export const timeSchema = z.int().min(0).max(253_402_300_799_999);

const count = z.int().min(0);

const fixtureSchema = z
  .object({
    /** From 1, within its tie. */
    number: idSchema,
    /** Entrant ids, in seat order. */
    seats: z.array(idSchema).min(1).max(limits.seats).readonly(),
    mapVersionId: idSchema.nullable(),
    seed: seedSchema,
    isSuddenDeath: z.boolean(),
  })
  .readonly();

/** A match that a tie calls for. */
export type Fixture = z.infer<typeof fixtureSchema>;

const placeSchema = z
  .object({
    entrant: idSchema,
    rank: idSchema,
    /** Matches won outright, sudden death aside. */
    wins: count,
    /** Why it placed there, in plain words. */
    reason: z.string(),
  })
  .readonly();

/** Places are listed best first, even where ranks are shared. */
export type Place = z.infer<typeof placeSchema>;

const tableRowSchema = z
  .object({
    entrant: idSchema,
    points: z.number(),
    /** Ties, not matches. A bye or a walkover is a win. */
    won: count,
    drawn: count,
    lost: count,
    /** Whether it forfeited a tie, which puts it last and keeps it from going on. */
    hasForfeited: z.boolean(),
    /** A figure for each of the table's deciders, in their order. */
    tieBreaks: z.array(z.number()).readonly(),
    reason: z.string(),
  })
  .readonly();

/** Rows are listed best first. No two share a rank. */
export type TableRow = z.infer<typeof tableRowSchema>;

const aboutTie = {
  tie: z.string(),
  /** Names who played, in which versions. An entry counts only while the tie's own agrees. */
  lineUp: z.string(),
};

const ruling = {
  /** Names the terms and results that it was made on. It counts only while they stand. */
  basis: z.string(),
};

const change = {
  at: timeSchema,
  /** Made during a show: the Swiss rounds that the room had not reached, which are paired afresh. */
  unpairs: z.array(z.string()).readonly().exactOptional(),
};

export const logEntrySchema = z
  .discriminatedUnion('type', [
    z.object({
      type: z.literal('fixtures'),
      ...aboutTie,
      ...ruling,
      // A ruling with no fixtures would lead back to itself for ever.
      fixtures: z.array(fixtureSchema).min(1).readonly(),
    }),
    z.object({
      type: z.literal('result'),
      ...aboutTie,
      fixture: idSchema,
      /** See `MatchState.key`. */
      key: z.string(),
      matchId: idSchema,
      result: matchResultSchema,
    }),
    z.object({
      type: z.literal('decided'),
      ...aboutTie,
      ...ruling,
      places: z.array(placeSchema).readonly(),
    }),
    z.object({
      type: z.literal('paired'),
      // Its basis is who met in the round before, so overruling a result never pairs a round again.
      ...ruling,
      round: z.string(),
      /** Entrant ids, two to a tie. An odd one at the end has the bye. */
      order: z.array(idSchema).readonly(),
      /** Those who had withdrawn or been disqualified. */
      leftOut: z.array(idSchema).readonly(),
    }),
    z.object({
      type: z.literal('table'),
      ...ruling,
      table: z.string(),
      rows: z.array(tableRowSchema).readonly(),
    }),
    z.object({
      type: z.literal('edit'),
      /** From 1, within the tournament. */
      id: idSchema,
      ...change,
      edit: editSchema,
      /** What it did, in plain words. */
      summary: z.string(),
      /** The organiser's reason. */
      note: z.string(),
    }),
    z.object({ type: z.literal('undo'), edit: idSchema, ...change }),
  ])
  .readonly();

/**
 * What happened in a tournament, only ever appended to. Rulings are logged as well as results,
 * so that a change to an algorithm can never rewrite a past tournament.
 */
export type LogEntry = z.infer<typeof logEntrySchema>;

type Logged<Type> = Extract<LogEntry, { type: Type }>;

export type FixturesAdded = Logged<'fixtures'>;
export type MatchPlayed = Logged<'result'>;
export type TieDecided = Logged<'decided'>;
export type RoundPaired = Logged<'paired'>;
export type TableDecided = Logged<'table'>;
export type EditMade = Logged<'edit'>;

/** Entries that take a tournament forward. Edits alter what came before, and call for a new bracket. */
export type PlayEntry = Exclude<LogEntry, Logged<'edit' | 'undo'>>;
