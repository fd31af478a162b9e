import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readPack } from '@main/features/games/read-pack';
import { Library } from '@main/store/library';
import { commandLine } from '../../support/cli';
import { botSaying, tallyHouse, writePack } from '../../support/packs';
import { scratchFolder } from '../../support/scratch';

it('adds, lists, exports and removes a pack, and plays a path without replacing it', async () => {
  const cli = commandLine();
  const added = await cli.json('game', 'add', writePack({}, tallyHouse));
  const listed = { id: 'tally', name: 'Tally', seats: { min: 1, max: 8 } };
  expect(added).toMatchObject({ ...listed, change: 'new-game' });
  expect((await cli.json('game', 'list')).games).toContainEqual(listed);

  const zip = join(scratchFolder(), 'tally.zip');
  await cli.run('game', 'export', 'tally', zip);
  expect((await readPack(zip)).game.pack!.hash).toBe(added.hash);
  expect(await cli.run('game', 'export', 'tally', 'none/tally.zip')).toMatchObject({
    exitCode: 2,
    stderr: 'none/tally.zip: There is no such file or folder.',
  });

  const edited = writePack({ name: 'Edited' }, { ...tallyHouse, 'house/low.js': botSaying(5) });
  const { players } = await cli.json('match', '--game', edited, 'high', 'low');
  expect(players).toMatchObject([{ score: 6 }, { score: 15 }]);
  expect(await cli.json('game', 'remove', 'tally')).toEqual(listed);
  expect((await cli.run('match', '--game', 'tally', 'high')).stderr).toContain('was removed');

  const library = new Library(cli.data);
  const house = library.entries.list().filter(({ isHouse }) => isHouse);
  expect(house.map(({ name }) => name)).toEqual(['high']);
  expect(library.games.pack('tally')).toMatchObject({ hash: added.hash, isHidden: true });
  library.close();
});

it('leaves no library behind after a bad pack or a mistyped name', async () => {
  const cli = commandLine();
  expect(await cli.run('game', 'add', writePack({ seats: 9 }))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('game.json: seats.min: '),
  });
  expect(await cli.run('match', '--game', writePack(), 'nobody')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('the game has no house bots'),
  });
  expect(await cli.run('game', 'remove', 'light-trials')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/no game "light-trials".*light-trails/),
  });
  expect(existsSync(cli.data)).toBe(false);
});
