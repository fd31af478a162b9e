import { z } from 'zod';
import type { Game } from '../games/game';
import { idSchema } from '../records/id';
import type { LadderTable, RoomState } from '../room/api';
import {
  finalsRequestSchema,
  type RecentHandIn,
  type RoomOverview,
  type RoomRecord,
  roomRequestSchema,
} from '../room/overview';
import type { Clip } from '../show/reel';
import { byId, nothing, takes } from './operation';

/** An address of this computer, and the system's name for its network. */
export interface Network {
  readonly address: string;
  readonly name: string;
}

export interface OpenRoom extends RoomOverview {
  readonly kind: 'open';
  readonly url: string;
  readonly ladder: LadderTable;
  /** The computer has left the network that the room listens on. */
  readonly hasLostAddress: boolean;
  readonly isLobbyShown: boolean;
}

export interface ClosedRoom {
  readonly kind: 'closed';
  /** The only one that can be opened again. */
  readonly last: { readonly record: RoomRecord; readonly peopleCount: number } | null;
  /** Why it could not open by itself when Ringside started. */
  readonly failure: string | null;
}

export type RoomView =
  | OpenRoom
  | ClosedRoom
  | { readonly kind: 'opening' }
  | { readonly kind: 'elsewhere'; readonly record: RoomRecord; readonly url: string };

/** What is on the projector before the show. It holds nobody's error, and nothing of the finals. */
export interface LobbyView extends RoomState {
  readonly gameName: string;
  readonly url: string;
  readonly code: string;
  readonly ladder: LadderTable;
  /** Newest first. */
  readonly handIns: readonly RecentHandIn[];
}

export interface LobbyMatch {
  readonly game: Game;
  readonly clip: Clip;
  /** By the names that the ladder has for them. */
  readonly seats: readonly {
    readonly name: string;
    readonly author: string;
    readonly rank: number;
    readonly score: number;
  }[];
}

const addressSchema = roomRequestSchema.pick({ host: true, port: true });

export type RoomAddress = z.infer<typeof addressSchema>;

export const roomOperations = {
  getRoom: takes(nothing).gives<RoomView>(),
  /** Without this computer's loopback. */
  listNetworks: takes(nothing).gives<Network[]>(),
  openRoom: takes(roomRequestSchema).gives<void>(),
  /** Opens the last room again, with its code, people and ladder. */
  resumeRoom: takes(addressSchema).gives<void>(),
  closeRoom: takes(nothing).gives<void>(),
  /** An empty text takes the announcement down. */
  announceToRoom: takes(z.object({ text: z.string() })).gives<void>(),
  setRoomDeadline: takes(roomRequestSchema.pick({ deadline: true })).gives<void>(),
  setRoomFrozen: takes(z.object({ isFrozen: z.boolean() })).gives<void>(),
  /** Freezes the room, waits for the last trials, and answers with the tournament. */
  startFinals: takes(finalsRequestSchema).gives<number | null>(),
  renameMember: takes(byId.extend({ name: z.string() })).gives<void>(),
  setMemberRemoved: takes(byId.extend({ isRemoved: z.boolean() })).gives<void>(),
  /** Their old link stops working. */
  replaceMemberLink: takes(byId).gives<string>(),
  rejectHandIn: takes(z.object({ versionId: idSchema, reason: z.string() })).gives<void>(),
  showLobby: takes(nothing).gives<void>(),
  closeLobby: takes(nothing).gives<void>(),
  /** Null unless the lobby is on the projector. */
  getLobby: takes(nothing).gives<LobbyView | null>(),
  /** The ladder match to play next, or null if there is none yet. */
  getLobbyMatch: takes(nothing).gives<LobbyMatch | null>(),
};
