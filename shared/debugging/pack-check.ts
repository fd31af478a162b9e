import type { Game } from '../games/game';
import type { Frame } from '../games/packs/frame';
import type { Setup } from '../games/rules';
import type { RecordedReply, Replay } from '../replay/replay';

/** What playing a pack showed. */
export interface PackCheck {
  /** Null if the pack could not be read. */
  readonly game: Game | null;
  /** What must be mended. The pack has passed if there are none. */
  readonly faults: readonly PackFinding[];
  readonly warnings: readonly PackFinding[];
  /** Nothing was run, as the pack's code has no sandbox here. The one fault says so. */
  readonly needsApproval: boolean;
  readonly matchesPlayed: number;
  /** Its first match, unless that failed: by its house bots, or else a starter, or else bots that crash. */
  readonly sample: Replay | null;
}

export interface PackFinding {
  readonly message: string;
  /** The end of the stderr or the compiler's output, of the referee or the bot that failed. */
  readonly output?: string;
  /** For a referee that failed in a match. */
  readonly traffic?: Traffic;
}

/** The last that a referee and Ringside said to each other. */
export interface Traffic {
  readonly setup: Setup;
  /** Frames are numbered from 1. The last may have had no replies. */
  readonly exchanges: readonly {
    readonly number: number;
    readonly frame: Frame;
    readonly replies: readonly RecordedReply[] | null;
  }[];
  /** What the referee printed in place of the next frame, if anything. */
  readonly refused: string | null;
}
