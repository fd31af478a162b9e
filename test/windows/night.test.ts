import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unpackReplay } from '@main/files/replay-file';
import { RoomClient } from '../support/room-client';
import { writeFiles } from '../support/scratch';
import { brawl, hitter } from '../support/scriptbot';
import { zipOf } from '../support/zip';
import { waitFor, windowsUser } from './computer';
import { driveC, onWindows } from './set-up';

// Wine starts programs slowly, and no test here is about time.
const patiently = ['--time-limit', '60000'];
const greeting = 'Привет 王';
const passers = {
  python: `import sys\nprint("${greeting}", file=sys.stderr)\nprint("PASS")`,
  java: `class Bot { public static void main(String[] args) {
    System.err.println("${greeting}"); System.out.println("PASS"); } }`,
  cpp: `#include <iostream>\nint main() { std::cerr << "${greeting}\\n"; std::cout << "PASS\\n"; }`,
};

const statusesIn = ({ matches }) =>
  new Set(matches.flatMap(({ players }) => players.map(({ status }) => status)));

test('the demo night is played to its end', async () => {
  const night = await windowsUser().json('demo', '--seed', '1');
  expect(night.standings).toHaveLength(8);
  expect(statusesIn(night)).toEqual(new Set(['ok']));
});

test('a class’s export plays, with names that Windows forbids or its code page lacks', async () => {
  const handIns = {
    'Ana Núñez': { 'why? "v2".py': passers.python, 'notes: <a|b>*.txt': '', 'aux.txt': '' },
    Пётр: { 'Мой бот.java': passers.java },
    王芳: { '机器人.cpp': passers.cpp },
    // Only esbuild can run this one.
    'Zoë O’Neil': {
      'MAIN.TS': `import { move } from './move'; console.log(move);`,
      'move.ts': `export const move: string = 'PASS';`,
    },
  };
  const files = Object.entries(handIns).flatMap(([name, own], index) =>
    Object.entries(own).map(([path, text]) => [
      `Bots/${name}_${index}_assignsubmission_file/${path}`,
      text,
    ]),
  );
  const user = windowsUser({ ...brawl.files, '7Б.zip': await zipOf(Object.fromEntries(files)) });
  const terms = [...brawl.terms, ...patiently, '--format', 'heats'];
  const night = await user.json('tournament', ...terms, '--entries', '7Б.zip');
  expect(night.standings.map(({ name }) => name).sort()).toEqual(Object.keys(handIns).sort());
  expect(statusesIn(night)).toEqual(new Set(['ok']));
});

test('a pack’s referee plays each language, whose logs keep their letters', async () => {
  const user = windowsUser({
    'bot.py': `import sys\nprint("${greeting}", file=sys.stderr)\nprint("UP\\n" * 99)\nsys.stdin.read()`,
    'Bot.java': `class Bot { public static void main(String[] args) throws Exception {
      System.err.println("${greeting}");
      for (int turn = 0; turn < 99; turn++) System.out.println("UP");
      while (System.in.read() >= 0); } }`,
  });
  const terms = ['--game', 'light-trails', '--seed', '1', '--replay', 'match', ...patiently];
  const match = await user.json('match', ...terms, 'bot.py', 'Bot.java', 'cruiser');
  expect(statusesIn({ matches: [match] })).toEqual(new Set(['ok']));
  const { steps } = unpackReplay(readFileSync(join(user.folder, 'match')));
  expect(steps.flat().filter(({ stderr }) => stderr?.includes(greeting))).toHaveLength(2);
});

test('stopped by Ctrl+C and then killed, a tournament ends as one left alone', async () => {
  const user = windowsUser(brawl.files);
  const [hold, held] = [join(user.folder, 'hold'), join(user.folder, 'held')];
  const [holdText, heldText] = [hold, held].map((path) => JSON.stringify(onWindows(path)));
  // The champion stops in its first match while `hold` exists, and says where it runs.
  const champion = `const fs = require('fs');
    if (fs.existsSync(${holdText})) {
      fs.writeFileSync(${heldText}, require('path').basename(process.cwd()));
      for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    }
    ${hitter(3)}`;
  writeFiles(user.folder, { 'a.js': hitter(0), 'b.js': hitter(1), 'c.js': champion, hold: '' });
  const cup = [
    'tournament',
    ...brawl.terms,
    ...patiently,
    '--format',
    'single',
    'c.js',
    'a.js',
    'b.js',
  ];

  const first = user.start(...cup);
  await waitFor(() => expect(first.stderr()).toContain(': 1. b'));
  // Not while a bot starts: under Wine, a signal between fork and exec can hang its parent.
  await waitFor(() => expect(existsSync(held)).toBe(true));
  first.pressCtrlC();
  expect(await first.ended).toMatchObject({
    exitCode: 130,
    stderr: expect.stringContaining('Paused, with every finished match kept'),
  });

  writeFiles(user.folder, { hold: '', held: '' });
  const second = user.start('tournament', '--resume');
  await waitFor(() => expect(readFileSync(held, 'utf8')).toMatch(/^ringside-/));
  const workspace = join(driveC, 'ProgramData', readFileSync(held, 'utf8'));
  expect(existsSync(workspace)).toBe(true);
  second.kill();
  // Windows keeps a folder for as long as a process runs in it.
  await waitFor(() => expect(existsSync(workspace)).toBe(false));

  rmSync(hold);
  expect(await user.json('tournament', '--resume')).toEqual(await user.json(...cup));
});

test('a file is saved over one that a virus scanner holds open', async () => {
  const user = windowsUser({
    ...brawl.files,
    'a.js': hitter(0),
    'b.js': hitter(1),
    'saved/results.csv': '',
    // It lets go a moment after the draft appears, by when the first rename has been refused.
    'scanner.py': `import os, time
with open("saved/results.csv"):
    print("holding", flush=True)
    while len(os.listdir("saved")) < 2: time.sleep(0.01)
    time.sleep(1)`,
  });
  await user.json('tournament', ...brawl.terms, ...patiently, '--format', 'single', 'a.js', 'b.js');
  // Python refuses the streams that Wine makes of Unix files.
  user.startProgram('cmd', '/c', 'python scanner.py <nul >scanner.log 2>&1');
  await waitFor(() =>
    expect(readFileSync(join(user.folder, 'scanner.log'), 'utf8')).toContain('holding'),
  );
  expect(await user.start('export', 'saved/results.csv').ended).toMatchObject({ exitCode: 0 });
  expect(readFileSync(join(user.folder, 'saved/results.csv'), 'utf8')).toMatch(/^1,"b",/m);
});

test('the room takes a hand-in, and tries it out', async () => {
  const address = ['--host', '127.0.0.1', '--port', '0'];
  const terms = ['--game', 'scriptbot', '--set', 'rounds=1', ...patiently, '--jobs', '1'];
  const room = windowsUser().start('room', ...terms, ...address, '--no-approval', '--json');
  const person = await RoomClient.join(await waitFor(() => JSON.parse(room.stdout())), 'Zoë');
  const tried = await person.tryOut({ 'final?.py': passers.python });
  expect(tried).toMatchObject({ status: 'ready', problem: null, language: 'python3' });

  room.pressCtrlC();
  expect((await room.ended).stderr).toContain('The room is closed.');
});
