import { z } from 'zod';
import { nothing, takes } from './operation';

export interface Backup {
  readonly path: string;
  readonly madeAt: number;
  readonly bytes: number;
  /** Made without being asked for. */
  readonly isAutomatic: boolean;
  /** On request, or before an upgrade or a restore. */
  readonly reason: 'requested' | 'upgrade' | 'restore';
}

export const backupOperations = {
  /** Newest first. */
  listBackups: takes(nothing).gives<Backup[]>(),
  backUp: takes(nothing).gives<void>(),
  /** Backs the library up, puts a listed backup in its place, and loads the page again. */
  restoreBackup: takes(z.object({ path: z.string() })).gives<void>(),
  /** Shows the newest backup in the system's file manager. */
  showBackups: takes(nothing).gives<void>(),
};
