// What the organiser and the lobby are told of the room. None of it is for an entrant's page.
import { z } from 'zod';
import type { Language } from '../languages';
import { idSchema } from '../records/id';
import { termsSchema } from '../records/terms';
import { tournamentNameSchema } from '../records/tournaments';
import { formatOptionsSchema } from '../tournament/formats/format';
import type { OwnVersion, PageTopic, RoomState } from './api';

export const roomRequestSchema = termsSchema.omit({ seed: true }).extend({
  /** Left out, the room is named after its game. */
  name: tournamentNameSchema.optional(),
  /** Empty uses the game's built-in maps. */
  mapVersionIds: z.array(idSchema),
  host: z.string().min(1),
  port: z.int().min(0).max(65_535),
  /** Null draws one. */
  code: z.string().nullable(),
  deadline: z.int().nullable(),
});

export type RoomRequest = z.infer<typeof roomRequestSchema>;

/** Whatever is left out is what suits the game. */
export const finalsRequestSchema = formatOptionsSchema.partial().extend({
  name: tournamentNameSchema.optional(),
  format: z.string().optional(),
  /** Without it, house bots only fill the seats that there are too few people for. */
  withHouseBots: z.boolean().optional(),
  /** Takes only this many, from the top of the ladder. */
  mostEntrants: z.int().min(2).optional(),
});

export type FinalsRequest = z.infer<typeof finalsRequestSchema>;

/** A room as the library keeps it. */
export interface RoomRecord extends Omit<RoomRequest, 'name' | 'code'> {
  readonly id: number;
  readonly name: string;
  readonly code: string;
  readonly openedAt: number;
  /** The organiser has not closed it, though its process may have ended. */
  readonly isOpen: boolean;
  /** By the button. A deadline that has passed freezes the room too. */
  readonly isFrozen: boolean;
  readonly announcement: RoomState['announcement'];
  readonly finalsId: number | null;
  /** The version of a pack that is played by its path, in place of the library's. */
  readonly packHash: string | null;
}

export interface Attendee {
  readonly id: number;
  readonly name: string;
  readonly joinedAt: number;
  /** One of their pages is listening for events. */
  readonly isConnected: boolean;
  /** Null until their first hand-in. */
  readonly entryId: number | null;
  /** `versionId` is the library's, for reading the source. */
  readonly latest: (OwnVersion & { readonly versionId: number }) | null;
  readonly current: { readonly version: number; readonly versionId: number } | null;
  /** Trials that have failed since their last working version. */
  readonly failuresInARow: number;
}

export interface QueuedHandIn {
  readonly memberId: number;
  readonly name: string;
  readonly version: number;
  readonly versionId: number;
  /** Their newest version that was allowed to run, for a diff. */
  readonly earlierVersionId: number | null;
  readonly language: Language;
  readonly handedInAt: number;
  readonly stage: 'needs-approval' | 'waiting' | 'being-tried';
}

export interface RoomOverview {
  readonly record: RoomRecord;
  readonly state: RoomState;
  /** Why matches are not being played, in full. It may quote the referee, or name a path. */
  readonly problem: string | null;
  /** In order of joining. */
  readonly people: readonly Attendee[];
  /** Oldest first. */
  readonly queue: readonly QueuedHandIn[];
  /** House bots that cannot play on this computer, and why. */
  readonly sittingOut: readonly { readonly name: string; readonly reason: string }[];
}

/** Fit for the projector: whether it works is for its author to tell. */
export interface RecentHandIn {
  readonly name: string;
  readonly version: number;
  readonly handedInAt: number;
}

/** What has changed in the last moment. */
export interface RoomChange {
  /** For every page. */
  readonly topics: readonly Exclude<PageTopic, 'me'>[];
  /** Whose `Me` has changed. */
  readonly memberIds: readonly number[];
  /** Whose token no longer works: they were removed, or given a new link. */
  readonly signedOutIds: readonly number[];
}
