import { expect, it } from 'vitest';
import { addHouseBots } from '@main/features/entries/house-bots';
import { builtInMaps } from '@main/play/built-in-maps';
import { addTestPack, tallyHouse, tallyMap, tallyTiles } from '../../../support/packs';
import { freshServices } from '../../../support/services';

it('gives a pack its place among the games, with its maps and house bots', async () => {
  const services = await freshServices();
  const { games } = services.library;
  const game = await addTestPack(
    services,
    { tiles: tallyTiles },
    { ...tallyHouse, 'maps/small-room.txt': tallyMap },
  );
  expect(games.list().at(-1)).toBe(game);
  expect(games.refereeOf(game)).toMatchObject({ language: 'javascript', mainFile: 'referee.js' });
  expect(builtInMaps(services.library, 'tally')).toMatchObject([
    { name: 'Small room', text: tallyMap, isBuiltIn: true },
  ]);
  expect(addHouseBots(services, 'tally').map(({ name }) => name)).toEqual(['high', 'low']);
});
