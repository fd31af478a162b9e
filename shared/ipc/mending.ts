import { z } from 'zod';
import { storedJobSchema } from '../records/jobs';
import { takes } from './operation';

export interface RefereeFailureRecord {
  readonly packHash: string;
  readonly message: string;
  /** Where that version was read from, unless it came in a tournament file. */
  readonly path: string | null;
}

export const mendingOperations = {
  /** Null unless a pack's referee stopped this work when it last ran. */
  getRefereeFailure: takes(storedJobSchema).gives<RefereeFailureRecord | null>(),
  /**
   * Goes over to the pack at `path`, or with none and after a failure, to a mended version if there
   * is one. Answers with the name of the version that it went over to.
   */
  takeMendedPack: takes(z.object({ job: storedJobSchema, path: z.string().optional() })).gives<
    string | null
  >(),
};
