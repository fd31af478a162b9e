import { z } from 'zod';
import type { Game } from '../games/game';
import { limits } from '../limits';
import { idSchema } from '../records/id';
import { termsSchema } from '../records/terms';
import { formatOptionsSchema } from './formats/format';

// These schemas give the types, and check a tournament that comes from a file.

export const nameSchema = z.string().max(1000);
export const seedSchema = z.string().regex(/^-?\d{1,19}$/);
export const packHashSchema = z.string().regex(/^[0-9a-f]{64}$/);
export const exitSchema = z.enum(['withdrawn', 'disqualified']);

const key = z.string().min(1).max(100);
const position = z.int().min(0);
const place = z.int().min(1);
const length = z.int().min(1).max(limits.bestOf);

const appearanceSchema = z.object({
  versionId: idSchema,
  /** The edit that swapped this version in. */
  swappedBy: idSchema.exactOptional(),
});

export const entrantSchema = z
  .object({
    /** From 1, within the tournament, so that a plan and its log mean the same in any library. */
    id: idSchema,
    entryId: idSchema,
    name: nameSchema,
    author: nameSchema,
    ...appearanceSchema.shape,
    exit: exitSchema.exactOptional(),
    /** How it played in the meetings that a swap or an exit left standing, by `meetingKey`. */
    settled: z.record(z.string(), appearanceSchema.readonly()).readonly().exactOptional(),
  })
  .readonly();

export type Appearance = Readonly<z.infer<typeof appearanceSchema>>;
export type Entrant = z.infer<typeof entrantSchema>;

const contestSchema = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('best-of'), matches: length }),
    z.object({ kind: z.literal('every-map'), matchesPerMap: length }),
    // Each tie is one entrant, playing alone. All meet the same seeds, and scores are compared.
    z.object({ kind: z.literal('runs'), matches: length }),
  ])
  .readonly();

/** How a round's ties are played. */
export type Contest = z.infer<typeof contestSchema>;

const roundSchema = z
  .object({
    id: key,
    name: nameSchema,
    contest: contestSchema,
    /** Positions in the map pool. Without them, the round uses the whole pool. */
    maps: z.array(position).readonly().exactOptional(),
    /** Whether its `maps` are kept from the other rounds. */
    keepsMaps: z.literal(true).exactOptional(),
    /** Where it stands apart from the main line of a knockout. */
    branch: z.enum(['losers', 'third-place']).exactOptional(),
  })
  .readonly();

export interface Round extends z.infer<typeof roundSchema> {
  /** Only in a sketch, which is never saved: it has this many duels, and none is drawn. */
  readonly undrawnTies?: number;
}

const slotSchema = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('entrant'), entrant: idSchema }),
    z.object({ kind: z.literal('bye') }),
    // Whoever takes a place, from 1, in another tie.
    z.object({ kind: z.literal('place'), tie: key, place }),
    // Whoever takes a place, from 1, in a table.
    z.object({ kind: z.literal('standing'), table: key, place }),
    // Whoever a Swiss round's pairing puts at this position, from 0.
    z.object({ kind: z.literal('paired'), position }),
  ])
  .readonly();

export type Slot = z.infer<typeof slotSchema>;

/** An entrant's id, a bye, or null while whatever fills the slot is undecided. */
export type Occupant = number | 'bye' | null;

const tieSchema = z
  .object({
    id: key,
    name: nameSchema,
    round: key,
    slots: z.array(slotSchema).min(1).max(limits.seats).readonly(),
    /**
     * How many places go on, or take the title. Sudden death settles who is on which side.
     * None go on from a table's tie, which can therefore be drawn.
     */
    advance: position,
    table: key.exactOptional(),
    /** The grand final that this tie repeats, if the unbeaten entrant in its first slot loses it. */
    resets: key.exactOptional(),
  })
  .readonly();

/** One box of the bracket: a few entrants, who play one or more matches to be put in order. */
export type Tie = z.infer<typeof tieSchema>;

const tableSchema = z
  .object({
    id: key,
    name: nameSchema,
    system: z.enum(['round-robin', 'swiss']),
    entrants: z.array(idSchema).max(limits.tournamentEntries).readonly(),
    /** How many places go on, or take the title. */
    advance: position,
  })
  .readonly();

/** Entrants who are ranked on points over many ties: a league, a group or a Swiss field. */
export type Table = z.infer<typeof tableSchema>;

export const drawSchema = z.object({
  rounds: z.array<z.ZodType<Round>>(roundSchema).min(1).readonly(),
  ties: z.array(tieSchema).min(1).readonly(),
  tables: z.array(tableSchema).readonly(),
});

/** Who meets whom. Rounds and ties are in bracket order: a tie comes after all that feed it. */
export type Draw = Readonly<z.infer<typeof drawSchema>>;

const planMapSchema = z.object({ name: nameSchema, versionId: idSchema }).readonly();

export type PlanMap = z.infer<typeof planMapSchema>;

export const planSchema = drawSchema
  .extend({
    game: key,
    format: key,
    options: formatOptionsSchema.readonly(),
    /** Which way of drawing, seating and choosing maps it follows. Without it, the first. */
    drawVersion: z.int().min(2).exactOptional(),
    seed: seedSchema,
    settings: termsSchema.shape.settings.readonly(),
    timeLimitMs: termsSchema.shape.timeLimitMs,
    /** The map pool. Empty for a game without maps. */
    maps: z.array(planMapSchema).readonly(),
    /** In seeding order, which is the last of all deciders. */
    entrants: z.array(entrantSchema).min(1).max(limits.tournamentEntries).readonly(),
  })
  .readonly();

/**
 * What a tournament is meant to be. Together with its log, this is all that is stored:
 * the bracket and the standings are derived from the two.
 */
export interface Plan extends Omit<z.infer<typeof planSchema>, 'game'> {
  readonly game: Game;
}

/** What new plans follow. A change to how fixtures are derived needs the next number. */
export const newestDrawVersion = 2;

/** Whether it was drawn before plans named a version, and must go on as it began. */
export function hasFirstDraw({ drawVersion }: Pick<Plan, 'drawVersion'>): boolean {
  return drawVersion === undefined;
}

/** Whether entrants are ranked by score, rather than by whom they beat. */
export function isPlayedAlone({ rounds }: Draw): boolean {
  return rounds.every(({ contest }) => contest.kind === 'runs');
}
