import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findPacks } from '@main/features/games/find-packs';
import { packFiles } from '../../../support/packs';
import { scratchFolder } from '../../../support/scratch';
import { zipOf } from '../../../support/zip';

test('tells packs from bots, whether or not a pack is sound', async () => {
  const jar = await zipOf({ 'com/codingame/gameengine/core/RefereeMain.class': '' });
  const folder = scratchFolder({
    'broken/game.json': '{ "seats": 2,',
    'wrapped/inner/game.json': '{ "referee": "referee.js" }',
    'pack.zip': await zipOf(packFiles()),
    'referee.jar': jar,
    'contest/referee.jar': jar,
    'contest/config/config.ini': '',
    'bot.jar': await zipOf({ 'Main.class': '' }),
    'with-data/game.json': '{ "openings": [] }',
    'with-data/bot.py': '',
    'with-referee/referee.jar': jar,
    'with-referee/bot.py': '',
  });
  const packs = ['broken', 'broken/game.json', 'wrapped', 'pack.zip', 'referee.jar', 'contest'];
  const others = ['bot.jar', 'with-data', 'with-referee', 'missing'];
  const paths = (names: string[]) => names.map((name) => join(folder, name));
  expect(await findPacks(paths([...others, ...packs]))).toEqual(paths(packs));
});
