import { expect, test } from 'vitest';
import { addHouseBots, approvePack } from '@main/features/entries/house-bots';
import { reviewVersions } from '@main/features/trials/statuses';
import { TrialQueue } from '@main/features/trials/trial-queue';
import { findAllObstacles, packObstacles } from '@main/play/pack-approval';
import type { Services } from '@main/services';
import { setVariable } from '../../support/environment';
import { addTestPack, botSaying, tallyHouse } from '../../support/packs';
import { scratchFolder } from '../../support/scratch';
import { addBots, freshServices, guardedServices, playHouseBots } from '../../support/services';

async function tried(services: Services, entryId: number) {
  await new TrialQueue(services).wake();
  return (await reviewVersions(services, entryId))[0];
}

test('without a sandbox, each version of a user’s pack waits for approval, with its house bots', async () => {
  setVariable('RINGSIDE_SANDBOX', 'off');
  const services = await guardedServices();
  const { trials, games } = services.library;
  const game = await addTestPack(services, {}, tallyHouse);
  const [high] = addHouseBots(services, game.id);
  const play = () => playHouseBots(services, game.id, [high.name]);

  expect(await findAllObstacles(services, [high.current.id])).toMatchObject([
    { packToApprove: { name: 'Tally', hash: game.pack.hash } },
    { versionsToApprove: [high.current.id] },
  ]);
  trials.approve([high.current.id]);
  await expect(play()).rejects.toThrow(/approved this version of the game.*RINGSIDE_SANDBOX/);
  expect((await tried(services, high.id)).status).toBe('no-referee');

  trials.approvePack(game.pack.hash);
  expect((await play()).result.players[0].score).toBe(6);
  expect((await tried(services, high.id)).status).toBe('ready');

  await addTestPack(services, { summary: 'Changed.' }, tallyHouse);
  expect(await findAllObstacles(services, [high.current.id])).toHaveLength(1);
  expect(await findAllObstacles(services, [high.current.id], game.pack.hash)).toEqual([]);

  const [shipped] = addHouseBots(services, 'light-trails');
  expect(await packObstacles(services, games.get('light-trails'))).toEqual([]);
  expect(await findAllObstacles(services, [shipped.current.id])).toEqual([]);
});

test('approving a pack approves its house bots, added before or after, and no other version’s', async () => {
  setVariable('RINGSIDE_SANDBOX', 'off');
  const services = await guardedServices();
  const unapproved = (entries) =>
    services.library.trials.unapprovedAmong(entries.map(({ current }) => current.id)).size;
  const first = await addTestPack(services, {}, { 'house/a.js': botSaying(1) });
  approvePack(services, first.pack.hash);
  expect(unapproved(addHouseBots(services, first.id))).toBe(0);

  const second = await addTestPack(services, {}, { 'house/a.js': botSaying(2) });
  const changed = addHouseBots(services, second.id);
  approvePack(services, first.pack.hash);
  expect(unapproved(changed)).toBe(1);
  approvePack(services, second.pack.hash);
  expect(unapproved(changed)).toBe(0);
});

test('a trial waits for a broken referee to be mended, and then plays copies of the bot', async () => {
  const services = await freshServices();
  const seats = { min: 3, max: 4 };
  await addTestPack(services, { seats }, { 'referee.js': `throw new Error('not yet')` });
  const [entry] = await addBots(services, 'tally', [scratchFolder({ 'a.js': botSaying(1) })]);
  expect(await tried(services, entry.id)).toMatchObject({
    status: 'no-referee',
    fault: { output: expect.stringContaining('not yet') },
  });
  await addTestPack(services, { seats, timeLimitMs: 20_000 });
  expect((await tried(services, entry.id)).status).toBe('ready');
});
