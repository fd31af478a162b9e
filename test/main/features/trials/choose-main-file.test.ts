import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SourceFollower } from '@main/features/lab/source-follower';
import { settleMainFile } from '@main/features/trials/choose-main-file';
import { Trials } from '@main/features/trials/play-trial';
import { reviewMainFile, reviewVersions } from '@main/features/trials/statuses';
import { TrialQueue } from '@main/features/trials/trial-queue';
import type { Services } from '@main/services';
import { setVariable } from '../../../support/environment';
import { sharedRunner } from '../../../support/runner';
import { scratchFolder } from '../../../support/scratch';
import { addBots, guardedServices } from '../../../support/services';

const runner = sharedRunner();
const passer = `console.log('PASS');`;
const tool = `console.log('I would say', 'PASS');`;

/** Oldest first, once every trial is over. */
async function history(services: Services, entryId: number) {
  await new TrialQueue(services).wake();
  const versions = await reviewVersions(services, entryId);
  return versions.map(({ mainFile, status }) => `${mainFile} ${status}`).toReversed();
}

test('a guess that fails gives way in a new version, and a later typo does not undo that', async () => {
  const { services } = runner;
  const folder = scratchFolder({ 'main.js': tool, 'gold.js': `${passer} // 2`, 'wood.js': passer });
  const [{ id }] = await addBots(services, 'scriptbot', [folder]);
  const settled = ['main.js failed', 'gold.js ready'];
  expect(await history(services, id)).toEqual(settled);

  await addBots(services, 'scriptbot', [folder]);
  expect(await history(services, id)).toEqual(settled);

  writeFileSync(join(folder, 'gold.js'), `consol.log('PASS'); // 3`);
  await new SourceFollower(services.library).follow(id, folder);
  expect(await history(services, id)).toEqual([...settled, 'gold.js failed']);
});

test('without a sandbox, approving a guess does not approve the programs beside it', async () => {
  setVariable('RINGSIDE_SANDBOX', 'off');
  const services = await guardedServices();
  const trace = join(scratchFolder(), 'ran');
  const gold = `require('fs').writeFileSync(${JSON.stringify(trace)}, ''); ${passer}`;
  const folder = scratchFolder({ 'main.js': tool, 'gold.js': gold });
  const [{ id, current }] = await addBots(services, 'scriptbot', [folder]);
  expect(await history(services, id)).toEqual(['main.js unapproved']);

  services.library.trials.approve([current.id]);
  expect(await history(services, id)).toEqual(['main.js failed']);
  expect(existsSync(trace)).toBe(false);
  expect((await reviewMainFile(services, current.id)).needsApproval).toBe(true);

  await services.jobs.run({ kind: 'trials' }, (job) =>
    settleMainFile(services, new Trials(services), current.id, job, { isApproved: true }),
  );
  expect(await history(services, id)).toEqual(['main.js failed', 'gold.js ready']);
});
