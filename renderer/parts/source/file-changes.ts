import type { FileSummary } from '@shared/records/entries';

export interface FileChange {
  readonly path: string;
  readonly size: number;
  readonly change: 'added' | 'removed' | 'changed' | 'same';
}

/** Every file of either version, and what became of it. */
export function fileChanges(
  before: readonly FileSummary[],
  after: readonly FileSummary[],
): FileChange[] {
  const hashes = new Map(before.map(({ path, hash }) => [path, hash]));
  const kept = new Set(after.map(({ path }) => path));
  return [
    ...after.map(({ path, size, hash }): FileChange => {
      if (!hashes.has(path)) return { path, size, change: 'added' };
      return { path, size, change: hashes.get(path) === hash ? 'same' : 'changed' };
    }),
    ...before
      .filter(({ path }) => !kept.has(path))
      .map(({ path, size }): FileChange => ({ path, size, change: 'removed' })),
  ];
}
