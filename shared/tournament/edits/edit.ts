import { z } from 'zod';
import { limits } from '../../limits';
import type { Draw, Entrant } from '../plan';

const id = z.int().positive();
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
});

/** The edits that need no results, and so can be made before a tournament exists. */
export const layoutEditSchema = z.discriminatedUnion('kind', [moveSchema, roundSchema]);

/** What the organiser asks for. */
export const editRequestSchema = z.discriminatedUnion('kind', [
  moveSchema,
  roundSchema,
  z.object({ kind: z.literal('latecomer'), entryId: id }),
  z.object({ kind: z.literal('swap'), entrant: id, versionId: id, isRetroactive }),
  z.object({
    kind: z.literal('exit'),
    entrant: id,
    exit: z.enum(['withdrawn', 'disqualified']),
    isRetroactive,
  }),
  z.object({ kind: z.literal('replay'), ...aboutMatch }),
  z.object({
    kind: z.literal('overrule'),
    ...aboutMatch,
    /** In seat order. */
    verdicts: z.array(z.object({ rank: z.int().positive(), score: z.number() })),
  }),
]);

export type Seat = z.infer<typeof seatSchema>;
export type LayoutEdit = z.infer<typeof layoutEditSchema>;
export type EditRequest = z.infer<typeof editRequestSchema>;
export type Requested<Kind> = Extract<EditRequest, { kind: Kind }>;

/** The meetings, by `meetingKey`, that stand as they were played. */
interface Keeping {
  readonly kept: readonly string[];
}

interface OfMatch {
  readonly lineUp: string;
  /** See `setupKey`. */
  readonly setup: string;
}

/** What is logged: the request, with whatever had to be worked out to grant it. */
export type Edit =
  | LayoutEdit
  | { readonly kind: 'latecomer'; readonly entrant: Entrant; readonly draw: Draw }
  | (Requested<'swap' | 'exit'> & Keeping)
  | (Requested<'replay' | 'overrule'> & OfMatch);
