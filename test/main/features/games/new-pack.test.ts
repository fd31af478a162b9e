import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newPack } from '@main/features/games/new-pack';
import { readPack } from '@main/features/games/read-pack';
import { commandLine } from '../../../support/cli';
import { scratchFolder } from '../../../support/scratch';
import { installation, skipWithout } from '../../../support/services';

it.each([
  ['gold_rush', 'gold-rush', 'Gold Rush'],
  ['My "Game" (2)', 'my-game-2', 'My Game 2'],
  ['Гонка комет', 'гонка-комет', 'Гонка Комет'],
  ['scriptbot', 'my-scriptbot', 'My Scriptbot'],
  ['light-trails', 'my-light-trails', 'My Light Trails'],
  ['---', 'my-game', 'My Game'],
])('names the game in the folder %s', async (folderName, id, name) => {
  const folder = join(scratchFolder(), folderName);
  await newPack(installation, folder, 'javascript');
  expect((await readPack(folder)).game).toMatchObject({ id, name });
  expect(readFileSync(join(folder, 'rules.md'), 'utf8')).toContain(`# ${name}\n`);
});

it('writes nothing if a file is in the way', async () => {
  const folder = scratchFolder({ 'rules.md': 'mine' });
  await expect(newPack(installation, folder, 'javascript')).rejects.toThrow('already has rules.md');
  expect(readdirSync(folder)).toEqual(['rules.md']);
  expect(readFileSync(join(folder, 'rules.md'), 'utf8')).toBe('mine');
});

it.for(['javascript', 'python3'])(
  'writes a game in %s that passes its check',
  async (language, context) => {
    await skipWithout(context, language);
    const { run, json } = commandLine();
    expect(await run('game', 'new', 'coins', '--language', language)).toMatchObject({
      exitCode: 0,
    });
    expect(await json('game', 'check', 'coins')).toMatchObject({
      ok: true,
      game: { id: 'coins', seats: { min: 2, max: 4 } },
      faults: [],
      warnings: [],
    });
  },
);

it('exits 2 from a check that fails, and still prints its JSON', async () => {
  const { run } = commandLine({ 'pack/game.json': '{}' });
  const { exitCode, stdout, stderr } = await run('game', 'check', 'pack', '--json');
  expect(exitCode).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, game: null, matches: 0 });
  expect(stderr).toContain('game.json: referee');
});
