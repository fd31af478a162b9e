import { nothing, takes } from './operation';

export interface Backup {
  readonly path: string;
  readonly madeAt: number;
  readonly bytes: number;
  /** Made before an upgrade, rather than on request. */
  readonly isAutomatic: boolean;
}

export const backupOperations = {
  /** Newest first. */
  listBackups: takes(nothing).gives<Backup[]>(),
  backUp: takes(nothing).gives<void>(),
  /** Shows the newest backup in the system's file manager. */
  showBackups: takes(nothing).gives<void>(),
};
