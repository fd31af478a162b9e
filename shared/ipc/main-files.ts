import { z } from 'zod';
import { idSchema } from '../records/id';
import type { MainChoice } from '../records/main-choice';
import { type Reading, selectionSchema } from './import';
import { byGame, byId, takes } from './operation';

export interface MainFileReview {
  readonly mainFile: string;
  readonly choice: MainChoice | null;
  /** Every file that a person could start it from. */
  readonly paths: readonly string[];
  /** Its main file has failed, and other programs were not tried as they have no sandbox. */
  readonly needsApproval: boolean;
}

const byVersion = z.object({ versionId: idSchema });
const mainFile = z.string().min(1);

export const mainFileOperations = {
  reviewMainFile: takes(byVersion).gives<MainFileReview>(),
  /** Gives the version with the same files that starts there. Later versions will too. */
  chooseMainFile: takes(byVersion.extend({ mainFile })).gives<number>(),
  /** As `chooseMainFile`, for a submission in a grading. The next run plays it again. */
  chooseGradedMainFile: takes(byId.extend({ groupId: idSchema, mainFile })).gives<void>(),
  /** Tries a version's other programs without a sandbox. Gives the version that passed, or this one. */
  approveOtherPrograms: takes(byVersion).gives<number>(),
  /** Settles a previewed submission's main file, by an earlier choice or by sandboxed trials. */
  tryPrograms: takes(
    byGame.extend({ selection: selectionSchema.extend({ author: z.string() }) }),
  ).gives<Reading>(),
};
