import { describeStorageFault } from '@main/files/storage-faults';

/** For an error that the input did not cause. `folder` is the library's. */
export function describeFailure(error: unknown, folder: string): string {
  return (
    describeStorageFault(error, folder) ??
    `Ringside failed: ${error instanceof Error ? error.stack : String(error)}`
  );
}
