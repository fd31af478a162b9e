import { expect, test } from 'vitest';
import { holdLock, isLocked } from '@main/store/locks';
import { scratchFolder } from '../../support/scratch';

test('only one runner holds a tournament at a time', async () => {
  const folder = scratchFolder();
  const release = await holdLock(folder, 'tournament', 1);
  await expect(holdLock(folder, 'tournament', 1)).rejects.toThrow(/already running/);
  release();
  const releaseAgain = await holdLock(folder, 'tournament', 1);
  releaseAgain();
});

test('a tournament’s lock can be seen without being taken', async () => {
  const folder = scratchFolder();
  expect(isLocked(folder, 'tournament', 1)).toBe(false);
  const release = await holdLock(folder, 'tournament', 1);
  expect(isLocked(folder, 'tournament', 1)).toBe(true);
  release();
  expect(isLocked(folder, 'tournament', 1)).toBe(false);
});
