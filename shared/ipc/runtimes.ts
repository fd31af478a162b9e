import { z } from 'zod';
import { languages } from '../languages';
import type { RuntimeRecord } from '../records/runtimes';
import { takes } from './operation';

export const runtimeOperations = {
  listRuntimes: takes(z.object({ searchAgain: z.boolean() })).gives<RuntimeRecord[]>(),
  /** Rejects a path that does not run. Null goes back to searching. */
  chooseRuntime: takes(
    z.object({ language: z.enum(languages), path: z.string().min(1).nullable() }),
  ).gives<void>(),
};
