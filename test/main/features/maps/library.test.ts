import { join } from 'node:path';
import { expect, it } from 'vitest';
import { duplicateMap, importMap, renameMap, saveDrawing } from '@main/features/maps/map-library';
import { Connection } from '@main/store/connection';
import { MapStore } from '@main/store/map-store';
import { migrate, migrations } from '@main/store/migrations';
import { addMapLibrary } from '@main/store/migrations/005-map-library';
import { commandLine } from '../../../support/cli';
import { scratchFile, scratchFolder } from '../../../support/scratch';
import { freshServices, orderBots, playBots } from '../../../support/services';

const game = 'scriptbot';
const corridor = '#####\n#1 2#\n#####\n';
const trapped = '######\n#1 2!#\n######\n';
const leaking = '## ##\n#1 2#\n#####\n';
const drawing = { id: null, game, name: 'Pit', text: corridor };
const passers = { 'a.js': "console.log('PASS')", 'b.js': "console.log('PASS')" };

function passerPaths(): string[] {
  const folder = scratchFolder(passers);
  return Object.keys(passers).map((name) => join(folder, name));
}

it('leaves a played match as it was when its map is edited, renamed and archived', async () => {
  const services = await freshServices();
  const { library } = services;
  const { id, versionId } = saveDrawing(library, drawing);
  await playBots(services, game, passerPaths(), {
    mapVersionId: versionId,
    settings: { rounds: '1' },
  });
  const [match, replay] = [library.matches.get(1), library.matches.packedReplay(1)];

  saveDrawing(library, { ...drawing, id, text: trapped });
  library.maps.revise(id, { name: 'Furnace' });
  library.maps.setArchived(id, true);
  expect(library.maps.get(id)).toMatchObject({ name: 'Furnace', text: trapped, isArchived: true });
  expect(library.matches.get(1)).toEqual({ ...match, mapName: 'Pit' });
  expect(library.matches.packedReplay(1)).toEqual(replay);
  expect(library.maps.version(library.matches.mapVersionOf(1)!)).toMatchObject({
    name: 'Pit',
    text: corridor,
  });
});

it('keeps a draft exactly as drawn, and refuses to play it until it is mended', async () => {
  const services = await freshServices();
  const text = `     \n${leaking}`;
  const draft = saveDrawing(services.library, { ...drawing, text });
  expect(draft).toMatchObject({ text, isPlayable: false });
  await expect(
    orderBots(services, game, passerPaths(), { mapVersionId: draft.versionId }),
  ).rejects.toThrow('The map is a draft');
  expect(saveDrawing(services.library, { ...drawing, id: draft.id }).isPlayable).toBe(true);
});

it('never lets one map replace another', async () => {
  const { library } = await freshServices();
  const builtIn = library.maps.list()[0]!;
  const pit = saveDrawing(library, drawing);
  const path = scratchFile('Pit.txt', leaking);
  const added = [
    saveDrawing(library, { ...builtIn, text: trapped }),
    duplicateMap(library, pit.id),
    (await importMap(library, game, path)).map,
    library.maps.save({ game, name: 'Pit', text: trapped, isBuiltIn: false }),
  ];
  expect(added.map(({ name }) => name)).toEqual([
    `${builtIn.name} copy`,
    'Pit copy',
    'Pit (2)',
    'Pit (3)',
  ]);
  expect(() => library.maps.revise(pit.id, { name: 'Pit copy' })).toThrow('already a map called');
  expect(() => library.maps.setArchived(builtIn.id, true)).toThrow('is built in');
  expect([builtIn, pit].map(({ id }) => library.maps.get(id))).toEqual([builtIn, pit]);
});

it('holds unsaved work until a save succeeds', async () => {
  const { library } = await freshServices();
  const { id } = saveDrawing(library, { ...drawing, name: 'Other' });
  saveDrawing(library, drawing);
  for (const text of [leaking, trapped])
    library.mapDrafts.put({ id: 'work', game, mapId: id, name: 'Other', text });
  expect(() => saveDrawing(library, { ...drawing, id, draftId: 'work' })).toThrow('already a map');
  expect(library.mapDrafts.list()).toMatchObject([{ id: 'work', text: trapped }]);
  saveDrawing(library, { ...drawing, id, name: 'Other', draftId: 'work' });
  expect(library.mapDrafts.list()).toEqual([]);
});

it('gives unsaved work its map’s new name, and keeps the text that could not be read', async () => {
  const { library } = await freshServices();
  const { id } = saveDrawing(library, drawing);
  const work = { id: 'work', game, mapId: id, name: 'Pit', text: trapped, unreadText: '#?#' };
  library.mapDrafts.put(work);
  renameMap(library, id, 'Furnace');
  expect(library.mapDrafts.list()).toMatchObject([{ ...work, name: 'Furnace' }]);
});

it('keeps the maps of a library from before they could be renamed', () => {
  const connection = new Connection(':memory:');
  const earlier = migrations.slice(0, migrations.indexOf(addMapLibrary));
  connection.script(`${earlier.join('')}
    PRAGMA user_version = ${earlier.length};
    INSERT INTO maps VALUES (7, '${game}', 'Pit', 0);
    INSERT INTO map_versions VALUES (1, 7, '${corridor}');`);
  migrate(connection);
  expect(new MapStore(connection).list()).toMatchObject([
    { id: 7, name: 'Pit', text: corridor, isPlayable: true, isArchived: false },
  ]);
  connection.close();
});

it('checks a map file from the command line', async () => {
  const { run, json } = commandLine({ 'apart.txt': '#####\n#1#2#\n#####\n', 'leak.txt': leaking });
  const check = ['map', 'check', '--game', game];
  expect(await run(...check, 'apart.txt')).toMatchObject({
    exitCode: 0,
    stdout: 'apart.txt: a playable Scriptbot Warz map, 5 × 3 · up to 2 bots',
    stderr: expect.stringContaining('is cut off'),
  });
  expect(await json(...check, 'apart.txt')).toMatchObject({
    width: 5,
    height: 3,
    seats: 2,
    warnings: [expect.stringContaining('is cut off')],
  });
  expect(await run(...check, 'leak.txt')).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringMatching(/^leak.txt: .*gap \(row 1, column 3\)/),
  });
});
