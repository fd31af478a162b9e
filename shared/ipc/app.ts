import { z } from 'zod';
import { type Activity, jobKeySchema, type Runner } from '../records/jobs';
import { nothing, takes } from './operation';

export const appOperations = {
  /** Opens the system's file picker. Empty when it is dismissed. */
  pickPaths: takes(
    z.object({
      kind: z.enum([
        'bots',
        'bot-folders',
        'version-files',
        'version-folder',
        'source-file',
        'source-folder',
        'maps',
        'pack-folders',
        'pack-files',
        'tournaments',
        'grading-file',
        'grading-folder',
        'grading-class-list',
        'replays',
        'program',
      ]),
    }),
  ).gives<string[]>(),
  about: takes(nothing).gives<{ version: string; dataFolder: string; cores: number }>(),
  activity: takes(nothing).gives<Activity>(),
  jobRunner: takes(jobKeySchema).gives<Runner>(),
  /** Lets the matches under way finish, and answers once they have. */
  pauseJob: takes(jobKeySchema).gives<void>(),
  /** Drops the matches under way. The operation that started the job answers with null. */
  cancelJob: takes(jobKeySchema).gives<void>(),
};
