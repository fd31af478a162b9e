import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pairForLadder } from '@shared/lab/ladder-pairing';
import { Random } from '@shared/random';
import { ladderOf } from '@main/features/analysis/ratings';
import { playLadder } from '@main/features/lab/play-ladder';
import { createTournament } from '@main/features/tournaments/plan-tournament';
import { projectRoot } from '../../../support/cli';
import { findGame } from '../../../support/games';
import { scratchFolder } from '../../../support/scratch';
import { addBots, freshServices } from '../../../support/services';
import { tournamentIn } from '../../../support/short-tournament';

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

test('an overruled run counts with the organiser’s score, until that is undone', async () => {
  const services = await freshServices();
  const game = findGame('synchro-donjon');
  const folder = scratchFolder({ 'a.js': 'console.log(15)', 'b.js': 'console.log(15) // b' });
  const bots = await addBots(services, game.id, [join(folder, 'a.js'), join(folder, 'b.js')]);
  const id = createTournament(services.library, {
    name: 'Runs',
    game: game.id,
    format: 'leaderboard',
    bestOf: 1,
    entryIds: bots.map((bot) => bot.id),
    mapVersionIds: [],
    seed: '1',
    settings: {},
    timeLimitMs: 60_000,
  });
  const cup = tournamentIn(services, id);
  await cup.play();
  const lead = () => {
    const rungs = ladderOf(services.library, game, false);
    const [first, second] = bots.map((bot) => rungs.find(({ entryId }) => entryId === bot.id)!.elo);
    return Math.round(second - first);
  };
  const verdicts = [{ rank: 1, score: 50 }];
  await cup.change({ edit: { kind: 'overrule', tie: 'entry-2', fixture: 1, verdicts }, note: '' });
  expect(lead()).toBeGreaterThan(0);
  await cup.change({ undo: 1 });
  expect(Math.abs(lead())).toBe(0);
});
