import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Playback } from '@shared/replay/playback';
import { unpackReplay } from '@main/files/replay-file';
import { Library } from '@main/store/library';
import { commandLine } from '../../support/cli';

const files = {
  'push.js': 'console.log("push e 9")',
  'a/bot.js': 'console.log("PASS")',
  'b/bot.js': 'console.log("PASS") // another',
  'wait.php': '<?php echo "PASS";',
  'notes.txt': 'not a bot',
  'lane.txt': '######\n#12 !#\n######\n',
  'leaky.txt': '### ##\n#12  #\n######\n',
};
const match = ['match', '--game', 'scriptbot'];

test('prints the documented JSON, and saves a replay that plays', async () => {
  const cli = commandLine(files);
  const args = ['--map', 'lane.txt', '--seed', '-9223372036854775808', '--replay', 'out.replay'];
  expect(await cli.json(...match, ...args, 'push.js', 'a/bot.js')).toEqual({
    game: 'scriptbot',
    seed: '-9223372036854775808',
    turns: 1,
    players: [
      {
        name: 'push',
        rank: 1,
        score: 10,
        status: 'ok',
        stats: { hp: 10, damageDealt: 10, damageTaken: 0 },
      },
      {
        name: 'bot',
        rank: 2,
        score: 0,
        status: 'ok',
        stats: { hp: 0, damageDealt: 0, damageTaken: 0 },
      },
    ],
  });
  const playback = new Playback(unpackReplay(readFileSync(join(cli.folder, 'out.replay'))));
  expect(playback.events.at(-1).text).toBe('{0} shoves {1} into a trap');
});

test('takes a house bot by its name, unless there is a path of that name', async () => {
  const cli = commandLine({ ...files, 'wasp/main.js': 'console.log("PASS")' });
  const { players } = await cli.json(...match, '--set', 'rounds=1', 'HUNTER', 'wasp', 'hunter');
  expect(players).toMatchObject([{ name: 'Hunter' }, { name: 'wasp' }, { name: 'Hunter 2' }]);
});

test('numbers a name that repeats, and lets equals share a rank', async () => {
  const { players } = await commandLine(files).json(
    ...match,
    '--set',
    'rounds=1',
    'a/bot.js',
    'b/bot.js',
  );
  expect(players).toMatchObject([
    { name: 'bot', rank: 1 },
    { name: 'bot 2', rank: 1 },
  ]);
});

const pair = ['push.js', 'a/bot.js'];
test.each([
  ['an unknown game', ['match', '--game', 'chess', ...pair], /no game "chess"/],
  ['an unknown option', [...match, '--fast', ...pair], /unknown option '--fast'/],
  ['one bot', [...match, 'push.js'], /2 to 4 bots, not 1/],
  ['a missing bot', [...match, 'push.js', 'gone.py'], /gone\.py: There is no such file/],
  ['a file that is not code', [...match, 'push.js', 'notes.txt'], /notes\.txt: .*source code/],
  ['a misspelt house bot', [...match, 'push.js', 'huntre'], /huntre: .*house bots are .*Hunter/],
  ['a missing map', [...match, '--map', 'map9', ...pair], /map9: There is no such file or map/],
  [
    'a leaking map',
    [...match, '--map', 'leaky.txt', ...pair],
    /leaky\.txt: .*gap \(row 1, column 4\)/,
  ],
  ['too few starts', [...match, '--map', 'lane.txt', ...pair, 'b/bot.js'], /"lane".*2 bots, not 3/],
  ['a seed out of range', [...match, '--seed', '9223372036854775808', ...pair], /seed must be/],
  ['an unknown setting', [...match, '--set', 'league=1', ...pair], /no setting "league"/],
  ['a time limit of nothing', [...match, '--time-limit', '0', ...pair], /whole number from 1/],
  [
    'nowhere for the replay',
    [...match, '--replay', 'no/such', ...pair],
    /no\/such: There is no such/,
  ],
  ['a missing runtime', [...match, 'push.js', 'wait.php'], /wait cannot play\. PHP was not found/],
])('%s exits 2, says why and saves nothing', async (_, args, message) => {
  const cli = commandLine(files, { RINGSIDE_NO_SEARCH: 'php' });
  const { exitCode, stdout, stderr } = await cli.run(...args);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: '' });
  expect(stderr).toMatch(message);

  const library = new Library(cli.data);
  expect(library.entries.list()).toEqual([]);
  expect(library.maps.list().filter(({ isBuiltIn }) => !isBuiltIn)).toEqual([]);
  library.close();
});

test('of two bots with one name, each runs its own code, whatever is in their paths', async () => {
  const folders = ['Иван & $(co)', process.platform === 'win32' ? '%two%' : 'back\\slash "two"'];
  const bots = folders.map((folder) => `${folder}/bot.js`);
  const cli = commandLine({ [bots[0]]: 'console.log("PASS")', [bots[1]]: 'console.log("DANCE")' });
  const library = ['--data', folders.join(' ')];
  const { players } = await cli.json(
    'match',
    '--game=scriptbot',
    '--set=rounds=1',
    ...library,
    ...bots,
  );
  expect(players.map(({ status }) => status)).toEqual(['ok', 'invalid']);
});
