import { z } from 'zod';
import { takes } from './operation';

export interface Backup {
  readonly path: string;
  readonly madeAt: number;
  readonly bytes: number;
  /** Made before an upgrade, rather than on request. */
  readonly isAutomatic: boolean;
}

export const backupOperations = {
  /** Newest first. */
  listBackups: takes(z.undefined()).gives<Backup[]>(),
  backUp: takes(z.undefined()).gives<void>(),
  /** Shows the newest backup in the system's file manager. */
  showBackups: takes(z.undefined()).gives<void>(),
};
