import { expect, it } from 'vitest';
import { addHouseBots, referenceHouseBot } from '@main/features/entries/house-bots';
import { startersOf } from '@main/features/entries/starters';
import { rulesPageOf } from '@main/features/games/rules-page';
import { installShippedPacks } from '@main/features/games/shipped-packs';
import { createTournament } from '@main/features/tournaments/plan-tournament';
import { builtInMaps } from '@main/play/built-in-maps';
import { games } from '../../../support/games';
import { addTestPack, botSaying, tallyHouse, tallyMap, tallyTiles } from '../../../support/packs';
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

it('follows a new version, while what was planned keeps the old one', async () => {
  const services = await freshServices();
  const { library } = services;
  const maps = { 'maps/a.txt': tallyMap, 'maps/b.txt': tallyMap };
  const first = await addTestPack(services, { tiles: tallyTiles }, { ...tallyHouse, ...maps });
  const [, dropped] = builtInMaps(library, 'tally');
  const id = createTournament(library, {
    game: 'tally',
    name: 'Cup',
    format: 'round-robin',
    bestOf: 1,
    seed: '1',
    settings: {},
    timeLimitMs: null,
    entryIds: addHouseBots(services, 'tally').map((entry) => entry.id),
    mapVersionIds: [],
  });

  const changed = { ...tallyHouse, 'house/low.js': botSaying(0), 'maps/a.txt': tallyMap };
  const second = await addTestPack(services, { tiles: tallyTiles }, changed);
  expect(library.games.get('tally')).toBe(second);
  expect(library.maps.list().filter(({ game }) => game === 'tally')).toMatchObject([{ name: 'A' }]);
  expect(library.maps.version(dropped!.versionId).name).toBe('B');
  expect(library.entries.list().map(({ versionCount }) => versionCount)).toEqual([1, 2]);
  expect(library.tournaments.get(id).plan.game).toBe(first);
  expect(library.tournaments.tail(id, null).game).toBe(first);
});

it('archives the house bots that a new version drops, and adds their successors', async () => {
  const services = await freshServices();
  await addTestPack(services, {}, tallyHouse);
  addHouseBots(services, 'tally');
  await addTestPack(services, {}, { 'house/middle.js': botSaying(3) });
  const entries = services.library.entries.list();
  expect(Object.fromEntries(entries.map(({ name, isArchived }) => [name, isArchived]))).toEqual({
    high: true,
    low: true,
    middle: false,
  });
});

it('leaves a shipped pack removed, or replaced, at the next opening', async () => {
  const services = await freshServices();
  const { library, installation } = services;
  const [removed, replaced] = library.games.packs().map(({ id }) => id);
  library.games.setHidden(removed!, true);
  const own = await addTestPack(services, { id: replaced });
  installShippedPacks(library, installation);
  expect(library.games.list().filter(({ pack }) => pack)).toEqual([own]);
});

it('does without house bots, starters, rules, or the game of a stored plan', async () => {
  const services = await freshServices();
  const game = await addTestPack(services);
  expect(addHouseBots(services, 'tally')).toEqual([]);
  expect(startersOf(services, game)).toEqual([]);
  expect(rulesPageOf(services.library, game)).toBeNull();
  expect(rulesPageOf(services.library, games[0]!)!.text).toContain(games[0]!.name);
  expect(() => referenceHouseBot(services, 'tally')).toThrow('Tally has no house bots.');
  expect(services.library.games.revive('{"game":"later"}').game.name).toBe('later');
});
