import { once } from 'node:events';
import { chmodSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import { playLadder } from '@main/features/lab/play-ladder';
import { runTournament } from '@main/features/tournaments/run-tournament';
import { storageFaultOf } from '@main/files/storage-faults';
import { Library } from '@main/store/library';
import { libraryFile } from '@main/store/open-library';
import { commandLine, projectRoot } from '../../support/cli';
import { findGame } from '../../support/games';
import { shortTournament } from '../../support/short-tournament';
import { scratchFolder } from '../../support/scratch';
import { brawl, hitter } from '../../support/scriptbot';
import { freshServices, skipWithout } from '../../support/services';
import { skipOnWindows } from '../../support/systems';

/** SQLite's own cap on the file's size. Each saved match is made to need new pages. */
function fillUp({ connection }: Library): () => void {
  connection.script(`CREATE TEMP TRIGGER IF NOT EXISTS ballast AFTER INSERT ON main.matches
    BEGIN INSERT INTO preferences VALUES ('ballast ' || new.id, hex(zeroblob(100000))); END`);
  connection.pragma('max_page_count = 1');
  return () => connection.pragma('max_page_count = 1000000');
}

test('play waits while the library is full, can be paused meanwhile, and goes on by itself', async () => {
  const services = await freshServices();
  const { library, storage } = services;
  const cup = shortTournament(services, ['a', 'b']);

  const makeRoom = fillUp(library);
  storage.onChange = () => void services.jobs.pause({ kind: 'tournament', id: cup.id });
  const paused = await runTournament(services, cup.id);
  expect([paused.playedCount, storage.problem]).toEqual([0, null]);

  const problems = [];
  storage.onChange = (problem) => {
    problems.push(problem);
    makeRoom();
  };
  const { isFinished, playedCount } = await cup.play();
  expect(isFinished).toBe(true);
  expect(problems).toEqual([expect.stringMatching(/is full\. Free some space/), null]);
  expect(library.matches.list(null, 100)).toHaveLength(playedCount);

  fillUp(library);
  await playLadder(services, findGame('scriptbot'), 1);
  expect(problems).toHaveLength(4);
  expect(library.matches.list(null, 100)).toHaveLength(playedCount + 2);
});

test.for(['while it is open', 'after it was closed'])(
  'a read-only library saves once its file is made writable %s',
  (when, context) => {
    skipOnWindows(context, 'it needs POSIX permissions');
    const folder = scratchFolder();
    chmodSync(folder, 0o777);
    // Permissions do not bind root.
    const [ownId, nobody] = [process.geteuid(), 65_534];
    if (ownId === 0) process.seteuid(nobody);
    try {
      new Library(folder).close();
      chmodSync(libraryFile(folder), 0o444);
      let library = new Library(folder);
      expect(() => library.preferences.set('note', 'one')).toThrow(
        expect.toSatisfy((error) => storageFaultOf(error, folder) === 'read-only'),
      );
      if (when === 'after it was closed') library.close();
      chmodSync(libraryFile(folder), 0o644);
      if (when === 'after it was closed') library = new Library(folder);
      library.preferences.set('note', 'two');
      expect(library.preferences.get('note')).toBe('two');
      library.close();
    } finally {
      process.seteuid(ownId);
    }
  },
);

/** The command line, with a memory disk of 4 MB at `disk` that only it can see. */
async function onSmallDisk(context: TestContext, files: Record<string, string>) {
  const { folder } = commandLine(files);
  const disk = join(folder, 'disk');
  mkdirSync(disk);
  const script = 'mount -t tmpfs -o size=4m disk "$0" && echo && read line';
  const holder = execa('unshare', ['-rm', 'sh', '-c', script, disk], { reject: false });
  onTestFinished(() => void holder.kill());
  const isMounted = await Promise.race([once(holder.stdout, 'data'), holder.then(() => null)]);
  context.skip(!isMounted, 'it needs a user namespace to mount a small disk in');

  const entry = ['-t', `${holder.pid}`, '-U', '-m', '--preserve-credentials', `--wd=${folder}`];
  const inside = (command: string[], env = {}) =>
    execa('nsenter', [...entry, ...command], { env, reject: false });
  const cli = [process.execPath, join(projectRoot, 'out/main/cli.js')];
  return {
    disk,
    folder,
    cli,
    inside,
    shell: (line: string) => inside(['sh', '-c', line, disk]),
    run: (args: string[], env = {}) =>
      inside([...cli, ...args], {
        RINGSIDE_SANDBOX: 'off',
        RINGSIDE_DATA: join(disk, 'l'),
        ...env,
      }),
  };
}

test.for([
  ['tournament', '--format', 'round-robin', '--entries', 'bots'],
  ['compare', '--games', '8', 'bots/a.js', 'bots/b.js'],
  ['grade', '--entries', 'bots', '--reference', 'bots/a.js'],
])('%s stops on a disk that fills up, and goes on afterwards', async (args, context) => {
  const bots = { 'bots/a.js': hitter(0), 'bots/b.js': hitter(1), 'bots/c.js': hitter(2) };
  const { disk, shell, run } = await onSmallDisk(context, { ...brawl.files, ...bots });
  // Ringside's own Node starts bots more slowly, which leaves time to fill the disk.
  const first = run([...args, ...brawl.terms, '--jobs', '1'], { RINGSIDE_USE_JAVASCRIPT: '' });
  // The second build is the first of a bot, so by then there is something to resume.
  await shell(`for try in $(seq 3000); do
    [ "$(ls "$0/l/builds" | wc -l)" -ge 2 ] && break; sleep 0.02; done; cat /dev/zero > "$0/filler"`);
  expect(await first).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/Paused\. The disk that holds .* is full[^]*--resume/),
  });

  await shell('rm "$0/filler"; mount -o remount,ro "$0"');
  const resume = [args[0], '--resume', '--json'];
  expect((await run(resume)).stderr).toContain(`The library in ${join(disk, 'l')} is read-only`);

  await shell('mount -o remount,rw,size=64m "$0"');
  const { exitCode, stdout, stderr } = await run(resume);
  expect(exitCode, stderr).toBe(0);
  expect(stdout).not.toMatch(/compile|crash|ENOSPC/);
});

test('a compiler that runs out of disk is not the bot’s fault', async (context) => {
  await skipWithout(context, 'c');
  const { disk, folder, run } = await onSmallDisk(context, {
    ...brawl.files,
    'big.c': '#include <stdio.h>\nchar table[6000000] = {1};\nint main() { puts("PASS"); }',
    'a.js': hitter(0),
  });
  const match = ['match', ...brawl.terms, '--json', '--data', join(folder, 'l'), 'big.c', 'a.js'];
  expect(await run(match, { TMPDIR: disk })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(`The disk that holds ${disk} is full`),
  });
  expect(JSON.parse((await run(match)).stdout).players[0].status).toBe('ok');
});

test('a command that meets a full disk exits 1, names that disk, and spoils nothing', async (context) => {
  const bots = { 'a.js': hitter(0), 'b.js': hitter(1), 'a.c': 'int main() {}' };
  const { disk, cli, inside, shell, run } = await onSmallDisk(context, { ...brawl.files, ...bots });
  const roomy = ['--data', 'roomy'];
  for (const args of [
    ['tournament', ...brawl.terms, '--format', 'round-robin', 'a.js', 'b.js', ...roomy],
    ['backup', 'copy.sqlite', ...roomy],
  ])
    expect((await run(args)).exitCode).toBe(0);
  await shell('cp -r roomy "$0/l"; echo old > "$0/old.csv"; cat /dev/zero > "$0/filler"');

  const [library, old, fresh] = ['l', 'old.csv', 'new'].map((name) => join(disk, name));
  for (const [place, ...args] of [
    [old, 'export', old, ...roomy],
    [old, 'match', ...brawl.terms, 'a.js', 'b.js', '--replay', old, ...roomy],
    [fresh, 'backup', fresh, ...roomy],
    [fresh, 'game', 'new', fresh],
    [library, 'room', '--game', 'scriptbot', '--port', '0', '--no-approval'],
    [library, 'restore', 'copy.sqlite'],
  ]) {
    const { exitCode, stderr } = await run(args);
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining(`holds ${place} is full`)]);
    expect(stderr).not.toContain('--resume');
  }
  expect(
    await inside(['sh', '-c', '"$@" > "$0/out"', disk, ...cli, 'bundle', 'a.c']),
  ).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('holds this command’s output is full'),
  });

  const { stdout } = await shell('cd "$0"; rm filler out; ls -A; cat old.csv');
  expect(stdout.split('\n')).toEqual(['l', 'old.csv', 'old']);
  const { exitCode, stderr } = await run(['export', old]);
  expect(exitCode, stderr).toBe(0);
});
