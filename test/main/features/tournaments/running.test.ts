import { join } from 'node:path';
import { expect, test } from 'vitest';
import { standardLadderRules } from '@shared/lab/ladder';
import { range } from '@shared/collections';
import type { EditOrUndo, RunScope } from '@shared/ipc/tournaments';
import { Bracket } from '@shared/tournament/bracket';
import { ladderOf } from '@main/features/analysis/ratings';
import { editTournament } from '@main/features/tournaments/edit-tournament';
import { createTournament } from '@main/features/tournaments/plan-tournament';
import { type RunOptions, runTournament } from '@main/features/tournaments/run-tournament';
import { holdLock } from '@main/store/locks';
import { findGame } from '../../../support/games';
import { addPasser, tournamentIn } from '../../../support/short-tournament';
import { scratchFolder } from '../../../support/scratch';
import { addBots, freshServices, onJobEvent } from '../../../support/services';

/** Four idlers, and a fifth in the library. Each tie of a league is one drawn match. */
async function tournamentOf(format: string) {
  const services = await freshServices(1);
  const { library } = services;
  const names = ['a', 'b', 'c', 'd', 'late'].map((name) => `${name}.js`);
  const folder = scratchFolder(
    Object.fromEntries(names.map((name) => [name, `console.log('PASS');`])),
  );
  const entries = await addBots(
    services,
    'scriptbot',
    names.map((name) => join(folder, name)),
  );
  const id = createTournament(library, {
    name: 'Night',
    game: 'scriptbot',
    format,
    bestOf: 1,
    seed: '1',
    settings: { rounds: 1 },
    timeLimitMs: null,
    entryIds: entries.slice(0, 4).map((entry) => entry.id),
    mapVersionIds: [],
  });
  const run = (options?: RunOptions) => runTournament(services, id, options);
  const change = (wanted: EditOrUndo) => tournamentIn(services, id).change(wanted);
  return {
    services,
    library,
    id,
    run,
    change,
    late: entries[4]!,
    record: () => library.tournaments.get(id),
  };
}

test('a scope plays its part and no more', async () => {
  const { run, record } = await tournamentOf('single');
  const play = async (scope: RunScope) => (await run({ scope })).decidedCount;
  // Idlers draw, so each tie goes through three matches of sudden death.
  expect([await play({ tie: 'last-4-2', fixture: 1 }), record().matchCount]).toEqual([0, 1]);
  expect([await play({ tie: 'last-4-2' }), record().matchCount]).toEqual([1, 4]);
  expect([await play({ round: 'last-4' }), record().matchCount]).toEqual([2, 8]);
});

test.each([
  ['pause', 1],
  ['cancel', 0],
] as const)('stopped by %s, the match under way leaves %i results', async (how, kept) => {
  const { services, run, record } = await tournamentOf('round-robin');
  // The first match starts in the same tick as the first report.
  onJobEvent(services, 'logged', ({ job }) => queueMicrotask(() => void services.jobs[how](job)));
  await run();
  expect(record().matchCount).toBe(kept);
});

test('a large league’s fixtures are each logged once, even if an earlier run saved only some', async () => {
  const services = await freshServices(1);
  const { library, jobs } = services;
  const entryIds = range(70).map((index) => addPasser(services, `Bot ${index}`).id);
  const terms = { game: 'scriptbot', seed: '1', settings: {}, timeLimitMs: null };
  const id = createTournament(library, {
    ...terms,
    name: 'League',
    format: 'round-robin',
    bestOf: 1,
    entryIds,
    mapVersionIds: [],
  });
  const { plan } = library.tournaments.get(id);
  const rulings = new Bracket(plan).makeRulings();
  library.tournaments.append(id, rulings.slice(0, 5));
  onJobEvent(services, 'logged', ({ job }) => void jobs.pause(job));
  await runTournament(services, id);
  expect(rulings).toHaveLength(2415);
  expect(library.tournaments.get(id).log).toEqual(rulings);
});

test('a change voids only what was accepted, and undoing it brings that back', async () => {
  const { library, id, run, change, record, late } = await tournamentOf('round-robin');
  await run();
  const finished = record();
  expect(finished).toMatchObject({ matchCount: 6, champions: [{ name: 'a' }] });

  const edit = { kind: 'exit', entrant: 1, exit: 'disqualified', isRetroactive: true } as const;
  const ban = { edit, note: 'Copied' };
  await expect(editTournament(library, id, ban, [])).rejects.toThrow('voids more results');
  const release = await holdLock(library.folder, 'tournament', id);
  await expect(change(ban)).rejects.toThrow('already running');
  release();
  expect(record()).toEqual(finished);

  await change(ban);
  expect(record()).toMatchObject({ matchCount: 3, champions: [{ name: 'b' }] });
  await change({ undo: 1 });
  expect(record()).toMatchObject({ matchCount: 6, champions: [{ name: 'a' }] });

  await change({ edit: { kind: 'latecomer', entryId: late.id }, note: '' });
  expect(record()).toMatchObject({ entrantCount: 5, matchCount: 6, champions: [] });
  await change({ edit: { kind: 'replay', tie: 'league-1-2', fixture: 1 }, note: '' });
  await run();
  expect(record().matchCount).toBe(10);
  expect(library.matches.list(null, 100)).toHaveLength(11);
  // The voided match stays in the library, but not on the ladder.
  const { rungs } = ladderOf(library, findGame('scriptbot'), standardLadderRules);
  expect(rungs.map(({ matches }) => matches)).toEqual([4, 4, 4, 4, 4]);
});
