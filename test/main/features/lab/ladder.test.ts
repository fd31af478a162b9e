import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pairForLadder } from '@shared/lab/ladder-pairing';
import { Random } from '@shared/random';
import { ladderOf } from '@main/features/analysis/ratings';
import { playLadder } from '@main/features/lab/play-ladder';
import { projectRoot } from '../../../support/cli';
import { findGame } from '../../../support/games';
import { scratchFolder } from '../../../support/scratch';
import { addBots, freshServices } from '../../../support/services';

test('a newcomer plays first, against someone near the middle', () => {
  const ratings = [2400, 1600, 1500, 1400, 600].map((elo, player) => ({
    player,
    elo,
    standardError: 50,
    matches: 40,
  }));
  const [[newcomer, opponent]] = pairForLadder([0, 1, 2, 3, 4, 5], ratings, new Random(1n));
  expect(newcomer).toBe(5);
  expect([1, 2, 3]).toContain(opponent);
});

test('a solo game is rated by scores on shared seeds', async () => {
  const services = await freshServices();
  const game = findGame('synchro-donjon');
  const folder = scratchFolder({ 'crash.js': 'throw new Error()' });
  const [, shepherd] = await addBots(services, game.id, [
    join(folder, 'crash.js'),
    join(projectRoot, 'resources/games/synchro-donjon/house/shepherd.js'),
  ]);
  await playLadder(services, game, 1);
  const [first, second] = ladderOf(services.library, game, true);
  expect(first).toMatchObject({ entryId: shepherd.id, versionNumber: 1, matches: 1 });
  expect(first.elo).toBeGreaterThan(second.elo);
  expect(services.library.matches.list(null, 9).map(({ purpose }) => purpose)).toEqual([
    'ladder',
    'ladder',
  ]);
});
