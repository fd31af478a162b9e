import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '@shared/collections';
import { type LadderRules, matchKinds, standardLadderRules } from '@shared/lab/ladder';
import { pairForLadder } from '@shared/lab/ladder-pairing';
import { Random } from '@shared/random';
import { ladderOf, rateEntries } from '@main/features/analysis/ratings';
import { playLadder } from '@main/features/lab/play-ladder';
import { planComparison } from '@main/features/lab/plan-comparison';
import { createTournament } from '@main/features/tournaments/plan-tournament';
import { commandLine, projectRoot } from '../../../support/cli';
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
  const [first, second] = ladderOf(services.library, game, standardLadderRules).rungs;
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
    const { rungs } = ladderOf(services.library, game, standardLadderRules);
    const [first, second] = bots.map((bot) => rungs.find(({ entryId }) => entryId === bot.id)!.elo);
    return Math.round(second - first);
  };
  const verdicts = [{ rank: 1, score: 50 }];
  await cup.change({ edit: { kind: 'overrule', tie: 'entry-2', fixture: 1, verdicts }, note: '' });
  expect(lead()).toBeGreaterThan(0);
  await cup.change({ undo: 1 });
  expect(Math.abs(lead())).toBe(0);
});

/** A Scriptbot library whose results are written, not played. */
async function paperLadder() {
  const { library } = await freshServices();
  const game = findGame('scriptbot');
  const add = (name: string, text = name) => {
    const files = [{ path: 'a.c', content: Buffer.from(text) }];
    const source = { language: 'c', mainFile: 'a.c', files } as const;
    return library.entries.save({ game: game.id, author: '', name }, source).version;
  };
  /** The first wins. `winner` overrides parts of its result. */
  const win = (seats: { id: number }[], purpose: 'ladder' | 'grading' | null, winner = {}) => {
    const players = seats.map((_, seat) => ({
      name: `Seat ${seat}`,
      rank: seat + 1,
      score: 0,
      status: 'ok' as const,
      stats: {},
      ...(seat === 0 && winner),
    }));
    return library.matches.save({
      versionIds: seats.map(({ id }) => id),
      mapVersionId: null,
      result: { game: game.id, seed: '1', turns: 1, players },
      packedReplay: new Uint8Array(),
      purpose,
    });
  };
  const ladder = (rules: Partial<LadderRules> = {}) =>
    ladderOf(library, game, { ...standardLadderRules, ...rules });
  const rows = (rules?: Partial<LadderRules>) =>
    ladder(rules).rungs.map(({ name, versionNumber, matches }) => [name, versionNumber, matches]);
  return { library, game, add, win, ladder, rows };
}

test('a current version is not weighed down by the one before it', async () => {
  const { library, game, add, win, ladder, rows } = await paperLadder();
  const [first, rival] = [add('mine'), add('rival')];
  for (let match = 0; match < 5; match++) win([rival, first], 'ladder');
  const seeding = () => rateEntries(library, game).find(({ player }) => player === first.entryId)!;
  const before = seeding();

  const second = add('mine', 'better');
  expect(ladder().unrated).toMatchObject([{ name: 'mine', versionNumber: 2, problem: null }]);
  expect(seeding()).toEqual(before);

  for (let match = 0; match < 2; match++) win([second, rival], 'ladder');
  expect(rows()).toEqual([
    ['mine', 2, 2],
    ['rival', 1, 7],
  ]);
  expect(seeding().elo).toBe(ladder().rungs[0].elo);
  library.entries.makeCurrent(first.id);
  expect(rows()).toContainEqual(['mine', 1, 5]);
  library.entries.makeCurrent(second.id);
  expect(rows({ versions: 'each' })).toEqual([
    ['mine', 2, 2],
    ['rival', 1, 7],
    ['mine', 1, 5],
  ]);
  expect(rows({ versions: 'pooled' })).toEqual([
    ['rival', null, 7],
    ['mine', null, 7],
  ]);

  library.entries.makeCurrent(first.id);
  expect(rows()).toEqual([
    ['rival', 1, 7],
    ['mine', 1, 5],
  ]);
  expect(seeding().matches).toBe(5);
  library.entries.setArchived(rival.entryId, true);
  expect(ladder()).toMatchObject({ rungs: [{ name: 'mine', rank: 1, matches: 5 }], unrated: [] });
});

test('each kind of match counts only when chosen, and quick ones not at first', async () => {
  const { library, game, add, win, ladder, rows } = await paperLadder();
  const pair = [add('a'), add('b')];
  const comparison = library.comparisons.create(
    planComparison(library, {
      game: game.id,
      seed: '1',
      settings: {},
      timeLimitMs: null,
      newVersionId: pair[0].id,
      oldVersionId: pair[1].id,
      fieldVersionIds: [],
      mapVersionIds: [],
      blocks: 9,
      marginElo: null,
    }),
  );
  const saved = { tournaments: 0, ladder: 1, comparisons: 2, gradings: 4, quick: 8 };
  win(pair, 'ladder');
  for (const position of range(saved.comparisons)) {
    const played = { position, matchId: win(pair, null), course: '', players: [] };
    library.comparisons.addMatch(comparison, played);
  }
  for (const _ of range(saved.gradings)) win(pair, 'grading');
  for (const _ of range(saved.quick)) win(pair, null);

  expect(ladder().saved).toEqual(saved);
  expect(rows()[0]).toEqual(['a', 1, 7]);
  for (const kind of matchKinds)
    expect(ladder({ counted: [kind] }).rungs[0]?.matches ?? 0).toBe(saved[kind]);
});

test('a bot that never ran is not ranked, and one that always crashes is marked', async () => {
  const { add, win, ladder } = await paperLadder();
  const [broken, shaky, loser] = ['broken', 'shaky', 'loser'].map((name) => add(name));
  const crash = (reason: string, ms: number) => ({
    status: 'crash',
    timing: { meanMs: ms, maxMs: ms },
    problem: { reason, stderr: '' },
  });
  win([broken, loser], 'ladder', crash('The bot does not compile.', 0));
  win([shaky, loser], 'ladder', crash('The bot aborted.', 3));
  expect(ladder()).toMatchObject({
    rungs: [
      { name: 'shaky', alwaysCrashes: true },
      { name: 'loser', alwaysCrashes: false, matches: 1 },
    ],
    unrated: [{ name: 'broken', problem: 'The bot does not compile.' }],
  });
  win([shaky, loser], 'ladder');
  expect(ladder().rungs[0]).toMatchObject({ name: 'shaky', alwaysCrashes: false });
});

test('ringside ladder plays only the bots that build, and says which did not', async () => {
  // It answers once and exits, which this game counts as a crash.
  const pass = 'console.log("PASS")';
  const cli = commandLine({ 'a.js': pass, 'b.js': `${pass} // b`, 'broken.js': 'console.log(' });
  const game = ['--game', 'synchro-donjon'];
  await cli.json(
    'tournament',
    ...game,
    '--format',
    'leaderboard',
    '--set',
    'boards=1',
    'a.js',
    'b.js',
    'broken.js',
  );
  // Without the tournament, only the attempt to play it can tell that a bot does not build.
  const play = ['--count', 'ladder', '--play', '1', '--json'];
  const { stdout, stderr } = await cli.run('ladder', ...game, ...play);
  expect(stderr).toContain('1 is rounded up to 2');
  const { standings, unrated, saved } = JSON.parse(stdout);
  expect(stderr).toContain('broken cannot play. The bot does not compile.');
  expect(saved).toMatchObject({ tournaments: 3, ladder: 2 });
  expect(unrated).toMatchObject([{ name: 'broken', problem: 'The bot does not compile.' }]);
  expect(standings).toMatchObject([
    { rank: 1, name: 'a', version: 1, rating: 1500, matches: 1 },
    { rank: 1, name: 'b', version: 1, rating: 1500, matches: 1 },
  ]);

  const text = await cli.run('ladder', ...game);
  expect(text.stdout).toMatch(
    /a v1 +1500 ± \d+ +2 +Crashes[^]*broken v1 +The bot does not compile/,
  );
  const refused = await cli.run('ladder', ...game, '--count', 'ladder,tests');
  expect([refused.exitCode, refused.stderr]).toEqual([
    2,
    expect.stringContaining('"tests" is not'),
  ]);
});
