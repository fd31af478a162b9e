import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { range } from '@shared/collections';
import { addHouseBots } from '@main/features/entries/house-bots';
import { planComparison } from '@main/features/lab/plan-comparison';
import { orderMatch, playQuickMatch } from '@main/features/matches/quick-match';
import { recordOutcome } from '@main/features/tournaments/record-outcome';
import { installationAt } from '@main/files/installation';
import { openServices, type Services } from '@main/services';
import { Ringside } from '../../e2e/support/ringside';
import { inventHistory } from '../../support/history';
import { PaperTournament } from '../../support/paper-tournament';
import { addField, addTournament } from '../fields';

export const game = 'scriptbot';

async function fill(services: Services): Promise<void> {
  const { library } = services;
  const terms = { game, seed: '1', settings: {}, timeLimitMs: null };
  const field = addField(library, game, 1024);
  inventHistory(library, 100_000, field);
  library.transaction(() => {
    for (const n of range(200)) {
      const id = addTournament(library, 'single', field.slice(n, n + 16));
      const paper = new PaperTournament(library.tournaments.get(id).plan).play();
      library.tournaments.append(id, paper.log);
      recordOutcome(library, id, paper.bracket);

      const [newVersionId, oldVersionId] = field.slice(n).map(({ current }) => current.id);
      const rest = { fieldVersionIds: [], mapVersionIds: [], blocks: 10, marginElo: null };
      library.comparisons.create(
        planComparison(library, { ...terms, newVersionId, oldVersionId, ...rest }),
      );
    }
  });

  const add = library.tournaments.list().map(({ id }) => id);
  library.seasons.make({ name: 'Every night', add, best: 10 });

  // A typical match's time is read from the latest replays, so those must be real.
  const versionIds = addHouseBots(services, game)
    .slice(0, 4)
    .map(({ current }) => current.id);
  const order = orderMatch(library, { ...terms, versionIds, mapVersionId: null });
  const id = await playQuickMatch(services, order);
  const match = {
    ...order,
    result: library.matches.get(id).result,
    packedReplay: library.matches.packedReplay(id),
  };
  for (let copy = 0; copy < 8; copy++) library.matches.save(match);
  for (const { versionId } of library.trials.states()) library.trials.save(versionId, null);
}

/** `full` is the app on a copy of one full library. It has yet to be launched. */
export const test = base.extend<{ full: Ringside }, { original: string }>({
  original: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
    async ({}, runTests) => {
      const folder = mkdtempSync(join(tmpdir(), 'ringside-full-'));
      const installation = installationAt(resolve(import.meta.dirname, '../../..'));
      const services = await openServices(installation, folder);
      services.approvals.waive();
      await fill(services).finally(() => services.close());
      await runTests(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  async full({ original }, runTest) {
    const ringside = new Ringside({});
    cpSync(original, join(ringside.folder, 'library'), { recursive: true });
    await runTest(ringside);
    await ringside.app.close();
    rmSync(ringside.folder, { recursive: true, force: true });
    expect(ringside.pageErrors).toEqual([]);
  },
});
