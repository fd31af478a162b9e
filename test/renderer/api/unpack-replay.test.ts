import { expect, test } from 'vitest';
import { packReplay } from '@main/files/replay-file';
import { unpackReplay } from '@renderer/api/unpack-replay';
import { longestMatch } from '../../support/longest-matches';

// Long enough that some of its characters are split between chunks.
const replay = { ...longestMatch('battleai'), map: { name: '€'.repeat(100_000), text: '' } };

test('the window reads a replay as it was stored', async () => {
  expect(await unpackReplay(packReplay(replay))).toEqual(replay);
});

test('the window refuses one that was cut short', async () => {
  await expect(unpackReplay(packReplay(replay).subarray(0, -9))).rejects.toThrow('cut short');
});
