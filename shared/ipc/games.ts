import { z } from 'zod';
import type { PackCheck } from '../debugging/pack-check';
import type { Game } from '../games/game';
import type { FileSummary, FileText } from '../records/entries';
import type { Replay } from '../replay/replay';
import { byGame, nothing, takes } from './operation';

export interface Catalogue {
  readonly shown: readonly Game[];
  readonly hidden: readonly Game[];
}

export type PackChange = 'new-game' | 'new-version' | 'unchanged';

/** A game's id, or else what is wrong with the pack: a line for each fault. */
export type PackOutcome =
  { readonly game: string; readonly change: PackChange } | { readonly faults: readonly string[] };

export interface PackListing {
  readonly id: string;
  /** `played` is a pack that came with a tournament or was played by its path, and was never added. */
  readonly origin: 'shipped' | 'added' | 'played';
  readonly followedPath: string | null;
  /** Whether the last check found a fault. */
  readonly hasFailed: boolean;
}

/** A pack's last check. */
export interface CheckReport extends PackCheck {
  readonly checkedAt: number;
  /** What a followed folder's save did to the library. Null if it was not taken. */
  readonly change: PackChange | null;
  /** The sample of an earlier check, if this one has none. */
  readonly earlierSample: Replay | null;
}

const byPath = z.object({ path: z.string().min(1) });
const byHash = z.object({ hash: z.string() });

export const gameOperations = {
  listGames: takes(nothing).gives<Catalogue>(),
  listPacks: takes(nothing).gives<PackListing[]>(),
  /** Those of the paths that are plainly packs, and no bots, whether or not they are sound. */
  findPacks: takes(z.object({ paths: z.array(z.string()) })).gives<string[]>(),
  addPack: takes(byPath).gives<PackOutcome>(),
  /** Asks for a folder, writes a small game there and follows it. Null when that is dismissed. */
  newPack: takes(
    z.object({ language: z.enum(['javascript', 'python3']) }),
  ).gives<PackOutcome | null>(),
  /** Asks where to save a zip. Null when that is dismissed. */
  exportPack: takes(byGame).gives<string | null>(),
  hidePack: takes(byGame.extend({ isHidden: z.boolean() })).gives<void>(),
  /** The referee's main file is first. */
  listPackFiles: takes(byHash).gives<FileSummary[]>(),
  readPackFile: takes(byHash.extend({ path: z.string() })).gives<FileText>(),
  /** Checks each save of the folder from now on. Only a game that is new is added at once. */
  followPack: takes(byPath).gives<PackOutcome>(),
  stopFollowingPack: takes(byGame).gives<void>(),
  /** Lets every save of the followed folder run without a sandbox. */
  approveFollowedPack: takes(byGame).gives<void>(),
  /** Checks the followed folder, or else the library's version, as a job with the game's id. */
  checkPack: takes(byGame).gives<void>(),
  getPackCheck: takes(byGame).gives<CheckReport | null>(),
};
