import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { commandLine, projectRoot } from '../../support/cli';
import { RoomClient } from '../../support/room-client';
import { startRoom } from '../../support/room-command';
import { expectRoomToSurviveKills } from '../../support/room-kills';
import { brawl, corridor } from '../../support/scriptbot';
import { skipOnWindows } from '../../support/systems';

const anyPort = ['--port', '0', '--no-approval'];

test('a room prints one line, holds its library and its port, and closes on Ctrl+C', async (context) => {
  skipOnWindows(context, 'Windows ends a process that is sent SIGINT');
  const cli = commandLine(brawl.files);
  const terms = ['--game', 'scriptbot', '--map', 'row.txt', '--set', 'rounds=1'];
  const room = await startRoom(cli, ...terms, '--code', '0042', ...anyPort);
  expect(room).toMatchObject({ url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/) });
  const person = await RoomClient.join({ ...room, code: '0042' }, 'Ada');
  const guide = { settings: { rounds: 1 }, maps: [{ text: brawl.files['row.txt'] }] };
  expect(await person.get('/api/guide')).toMatchObject(guide);

  const { port } = new URL(room.url);
  const other = commandLine();
  const [second, samePort] = await Promise.all([
    cli.run('room', '--game', 'battleai', ...anyPort),
    other.run('room', '--game', 'battleai', '--port', port, '--no-approval'),
  ]);
  expect(second).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('room is already') });
  expect(samePort).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('is in use') });
  expect((await other.run('room', '--resume')).stderr).toContain('no room to resume');

  await person.events().next();
  room.run.kill('SIGINT');
  const { exitCode, stdout, stderr } = await room.run;
  expect([exitCode, stdout]).toEqual([130, `{"url":"${room.url}","code":"0042"}`]);
  expect(stderr).toMatch(/^(Warning: .*\n)?The room is closed\. .* --resume$/);
  await expect(person.me()).rejects.toThrow('fetch failed');
});

/** Logs and remembers a word of its own, and says whether it can see the library. */
const secretive = (word: string, library: string) => ({
  'bot.js': `const fs = require('fs'); // ${word}-source
    console.error('${word}-log', __filename, process.execPath, fs.existsSync(${JSON.stringify(library)}) ? '${word}-outside' : '');
    fs.writeFileSync('data', '${word}-data');
    console.log('PASS');`,
});

test('a built-in game keeps each bot’s secrets, and its ladder outlives a crash', async () => {
  // Far apart, so that no house bot can kill Ada's before it has acted.
  const cli = commandLine({ 'row.txt': corridor(`1${' '.repeat(20)}2`) });
  const terms = ['--game', 'scriptbot', '--map', 'row.txt', '--set', 'rounds=1', '--jobs', '1'];
  const room = await startRoom(cli, ...terms, '--time-limit', '60000', ...anyPort);
  const [ada, bob] = [await RoomClient.join(room, 'Ada'), await RoomClient.join(room, 'Bob')];
  await ada.tryOut(secretive('ada', cli.data));
  const { id } = await ada.until(({ matches }) => matches.find(({ kind }) => kind === 'ladder'));
  const before = await ada.me();
  room.run.kill('SIGKILL');
  const isSandboxed = !(await room.run).stderr.includes('not sandboxed');

  expect(await startRoom(cli, '--resume', '--no-approval')).toMatchObject({ url: room.url });
  const after = await ada.me();
  expect(after).toMatchObject({ versions: before.versions, currentVersion: 1 });
  expect(after.matches).toEqual(expect.arrayContaining([...before.matches]));
  const { rows } = await bob.get('/api/ladder');
  expect(rows.find(({ name }) => name === 'Ada').matches).toBeGreaterThan(0);

  const read = async (client: RoomClient) => {
    const paths = [`matches/${id}`, 'me', 'ladder', 'room'];
    const text = JSON.stringify(await Promise.all(paths.map((path) => client.get(`/api/${path}`))));
    for (const folder of [cli.folder, projectRoot, dirname(process.execPath)])
      expect(text).not.toContain(JSON.stringify(folder).slice(1, -1));
    return [...new Set(text.match(/ada-\w+/g))].toSorted();
  };
  expect(await read(ada)).toEqual(['ada-data', 'ada-log', ...(isSandboxed ? [] : ['ada-outside'])]);
  expect(await read(bob)).toEqual([]);
});

test('with no sandbox, a room opens only with --no-approval, and a person can follow it', async (context) => {
  skipOnWindows(context, 'Windows ends a process that is sent SIGINT');
  const cli = commandLine({}, { RINGSIDE_SANDBOX: 'off' });
  const opening = ['room', '--game', 'battleai', '--port', '0'];
  const refused = await cli.run(...opening);
  expect(refused).toMatchObject({ exitCode: 2, stdout: '' });
  expect(refused.stderr).toMatch(/not sandboxed[^]*--no-approval/);

  const run = cli.run(...opening, '--no-approval');
  try {
    const [, url, code] = /Address +(\S+)\n +Code +(\S+)/.exec(
      String(await once(run.stdout, 'data')),
    )!;
    const told = new Promise((resolve) =>
      run.stderr.on('data', (chunk) => /Ada: version 1 failed/.test(chunk) && resolve(null)),
    );
    await (await RoomClient.join({ url, code }, 'Ada')).handIn({ 'bot.js': 'process.exit(1);' });
    await told;
  } finally {
    run.kill('SIGINT');
  }
  const { stdout, stderr } = await run;
  expect(stderr).toMatch(/^Warning: Hand-ins are not sandboxed[^]*\d\d:\d\d {2}Ada joined/);
  expect(stdout).toMatch(/Rank +Name +Rating +Matches\n.*\(house bot\)/);
});

test.for([
  [[], '--game'],
  [['--resume'], 'no room to resume'],
  [['--resume', '--code', 'NEW'], '--resume keeps'],
  [['--game', 'battleai', '--host', ''], '--host needs'],
] as const)('room %j is refused, and makes no library', async ([args, words]) => {
  const cli = commandLine();
  const run = await cli.run('room', ...args);
  expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(words) });
  expect(existsSync(cli.data)).toBe(false);
});

test('a room that is killed resumes with every hand-in that it accepted', async () => {
  expect((await expectRoomToSurviveKills(1)).accepted).toBeGreaterThan(0);
});
