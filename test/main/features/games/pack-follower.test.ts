import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PackFollower } from '@main/features/games/pack-follower';
import { addTestPack, tallyManifest, writePack } from '../../../support/packs';
import { freshServices } from '../../../support/services';

const seats = { min: 1, max: 1 };

async function following() {
  const services = await freshServices();
  const folder = writePack({ seats });
  const follower = new PackFollower(services);
  await follower.follow(folder);
  const save = (fields: object) =>
    writeFileSync(
      join(folder, 'game.json'),
      JSON.stringify({ ...tallyManifest, seats, ...fields }),
    );
  return { services, games: services.library.games, folder, follower, save };
}

test('a save that cannot be read, or takes another game’s id, replaces nothing', async () => {
  const { services, games, follower, save } = await following();
  await addTestPack(services, { id: 'other' });
  const before = games.packs();
  const faults = () => follower.reportOf('tally')?.faults.map(({ message }) => message);

  save({ referee: 'missing.js' });
  await follower.checkNow('tally');
  expect(faults()).toEqual(['game.json: referee: The pack has no file "missing.js".']);
  save({ id: 'other' });
  await follower.checkNow('tally');
  expect(faults()).toEqual(['game.json: id: Another game already has the id "other".']);
  expect(games.packs()).toEqual(before);
});

test('a save with a new id makes a game, which follows the folder from then on', async () => {
  const { services, games, folder, follower, save } = await following();
  save({ id: 'renamed' });
  await follower.checkNow('tally');

  expect(follower.reportOf('tally')).toMatchObject({ faults: [], change: 'new-game' });
  expect(games.list().map(({ id }) => id)).toEqual(expect.arrayContaining(['tally', 'renamed']));
  const restarted = new PackFollower(services);
  expect([restarted.followed('tally'), restarted.followed('renamed')?.path]).toEqual([
    null,
    folder,
  ]);
});
