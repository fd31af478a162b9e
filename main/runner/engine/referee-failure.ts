import type { Frame } from '@shared/games/packs/frame';
import { InputError } from '@shared/input-error';
import type { RecordedReply } from '@shared/replay/replay';

/** How far a match had got when its referee failed. */
export interface RefereeEvidence {
  /** The frames that were sound. Messages count frames from 1. */
  readonly frames: readonly Frame[];
  /** The replies to each of those frames. */
  readonly steps: readonly (readonly RecordedReply[])[];
  /** The last line that the referee printed in place of a frame, if it printed any. */
  readonly refused: string | null;
  readonly stderr: string;
}

const shownStderrLength = 2000;

/** A pack's referee broke, so the match has no result and no bot is to blame. */
export class RefereeFailure extends InputError {
  constructor(
    /** Names the pack, the frame and the fault. The message adds the end of the stderr. */
    readonly reason: string,
    readonly evidence: RefereeEvidence,
  ) {
    const stderr = evidence.stderr.trim();
    const end = stderr.length > shownStderrLength ? `…${stderr.slice(-shownStderrLength)}` : stderr;
    super(end === '' ? reason : `${reason}\nThe referee’s stderr:\n${end}`);
  }

  static beforePlay(reason: string, stderr = ''): RefereeFailure {
    return new RefereeFailure(reason, { frames: [], steps: [], refused: null, stderr });
  }
}
