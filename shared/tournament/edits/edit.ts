import { z } from 'zod';
import { limits } from '../../limits';
import { idSchema } from '../../records/id';
import { drawSchema, entrantSchema, exitSchema, packHashSchema } from '../plan';

const seatSchema = z.object({ tie: z.string(), slot: z.int().min(0) });
const aboutMatch = { tie: z.string(), fixture: z.int().positive() };
/** False leaves the ties that are decided as they were played. */
const isRetroactive = z.boolean();

/** Exchanges two entrants, or an entrant and a bye. A slot past a tie's last is a free seat. */
const moveSchema = z.object({ kind: z.literal('move'), from: seatSchema, to: seatSchema });

const roundSchema = z.object({
  kind: z.literal('round'),
  round: z.string(),
  name: z.string().trim().min(1).max(60).optional(),
  bestOf: z.int().min(1).max(limits.bestOf).optional(),
  /** Positions in the map pool. Null goes back to the whole pool. */
  maps: z.array(z.int().min(0)).nullable().optional(),
  /** Whether no other round may use its maps. */
  keepsMaps: z.boolean().optional(),
});

const swapSchema = z.object({
  kind: z.literal('swap'),
  entrant: idSchema,
  versionId: idSchema,
  isRetroactive,
});

const leaveSchema = z.object({
  kind: z.literal('exit'),
  entrant: idSchema,
  exit: exitSchema,
  isRetroactive,
});

const replaySchema = z.object({ kind: z.literal('replay'), ...aboutMatch });

const overruleSchema = z.object({
  kind: z.literal('overrule'),
  ...aboutMatch,
  /** The organiser's rank and score for each seat. */
  verdicts: z.array(z.object({ rank: z.int().positive(), score: z.number() })),
});

/** Another version of the game's pack plays the matches that are left. */
const packSchema = z.object({ kind: z.literal('pack'), packHash: packHashSchema });

/** The edits that need no results, and so can be made before a tournament exists. */
export const layoutEditSchema = z.discriminatedUnion('kind', [moveSchema, roundSchema]);

/** What the organiser asks for. */
export const editRequestSchema = z.discriminatedUnion('kind', [
  moveSchema,
  roundSchema,
  z.object({ kind: z.literal('latecomer'), entryId: idSchema }),
  swapSchema,
  leaveSchema,
  replaySchema,
  overruleSchema,
  packSchema,
]);

const keeping = {
  /** The meetings, by `meetingKey`, that stand as they were played. */
  kept: z.array(z.string()).readonly(),
};

const ofMatch = {
  lineUp: z.string(),
  /** See `setupKey`. */
  setup: z.string(),
};

/** What is logged: the request, with whatever had to be worked out to grant it. */
export const editSchema = z
  .discriminatedUnion('kind', [
    moveSchema,
    roundSchema,
    z.object({ kind: z.literal('latecomer'), entrant: entrantSchema, draw: drawSchema.readonly() }),
    swapSchema.extend(keeping),
    leaveSchema.extend(keeping),
    replaySchema.extend(ofMatch),
    overruleSchema.extend(ofMatch),
    packSchema,
  ])
  .readonly();

export type Seat = z.infer<typeof seatSchema>;
export type LayoutEdit = z.infer<typeof layoutEditSchema>;
export type EditRequest = z.infer<typeof editRequestSchema>;
export type Requested<Kind> = Extract<EditRequest, { kind: Kind }>;
export type Edit = z.infer<typeof editSchema>;
