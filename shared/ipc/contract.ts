import type { z } from 'zod';
import { appOperations } from './app';
import { backupOperations } from './backups';
import { debuggingOperations } from './debugging';
import { desktopOperations } from './desktop';
import { entryOperations } from './entries';
import { exportOperations } from './exports';
import { gameOperations } from './games';
import { gradingOperations } from './grading';
import { importOperations } from './import';
import { labOperations } from './lab';
import { mainFileOperations } from './main-files';
import { mapJudgingOperations } from './map-judging';
import { mapOperations } from './maps';
import { matchOperations } from './matches';
import { mendingOperations } from './mending';
import { peopleOperations } from './people';
import { readinessOperations } from './readiness';
import { reviewOperations } from './review';
import { roomOperations } from './room';
import { runtimeOperations } from './runtimes';
import { seasonOperations } from './seasons';
import { showOperations } from './show';
import { tournamentOperations } from './tournaments';

/** Everything that the window can ask of the main process. Each feature has a file of its own. */
export const operations = {
  ...appOperations,
  ...backupOperations,
  ...debuggingOperations,
  ...desktopOperations,
  ...entryOperations,
  ...exportOperations,
  ...gameOperations,
  ...gradingOperations,
  ...importOperations,
  ...mainFileOperations,
  ...labOperations,
  ...mapJudgingOperations,
  ...mapOperations,
  ...matchOperations,
  ...mendingOperations,
  ...peopleOperations,
  ...readinessOperations,
  ...reviewOperations,
  ...roomOperations,
  ...runtimeOperations,
  ...seasonOperations,
  ...showOperations,
  ...tournamentOperations,
};

export type OperationName = keyof typeof operations;
export type Input<Name extends OperationName> = z.output<(typeof operations)[Name]['input']>;
export type Output<Name extends OperationName> = ReturnType<
  NonNullable<(typeof operations)[Name]['output']>
>;

/**
 * Errors cross the bridge as values, because Electron would mangle their messages. A value travels
 * as the only item of a set: Electron clones a set in one go, but hands a plain object or array to
 * the page one property at a time, which is ten times slower.
 */
export type Answer<Value> =
  | { readonly ok: true; readonly parcel: ReadonlySet<Value> }
  | { readonly ok: false; readonly message: string; readonly isInputError: boolean };
