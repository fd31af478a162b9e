import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test, vi } from 'vitest';
import { removeLeftDrafts } from '@main/files/drafts';
import { passingName } from '@main/files/leftovers';
import { writeAtomically } from '@main/files/write-atomically';
import { clearLeftovers } from '@main/play/clear-leftovers';
import { commandLine } from '../../support/cli';
import { scratchFolder } from '../../support/scratch';

const temporaryAt = (folder: string) => ({ TMPDIR: folder, TEMP: folder });

test('a start removes what an ended Ringside left, and nothing else', async () => {
  const ended = passingName(spawnSync(process.execPath, ['--version']).pid);
  const namesAfter = (name: string) => [
    `library/.${name}.part`,
    `library/backups/.${name}.part`,
    `library/builds/${name}/source/main.c`,
    `temporary/${name}/map`,
  ];
  const kept = [
    ...namesAfter(passingName()),
    ...namesAfter(ended.replace(/-\w+/, '-0badcafe')),
    'library/builds/0123456789abcdef01234567/entry.txt',
    'temporary/ringside-notes.part',
  ];
  const paths = [...kept, ...namesAfter(ended)];
  const { folder, json } = commandLine(
    Object.fromEntries(paths.map((path) => [path, ''])),
    temporaryAt('temporary'),
  );
  await json('game', 'list');
  expect(paths.filter((path) => existsSync(join(folder, path)))).toEqual(kept);
});

test('an export’s draft is found wherever it lies, once its writer has ended', async () => {
  const [library, documents, temporary] = [scratchFolder(), scratchFolder(), scratchFolder()];
  for (const [name, value] of Object.entries(temporaryAt(temporary))) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());

  async function* content() {
    yield 'half';
    await clearLeftovers(library);
    expect(readdirSync(documents)).toEqual([expect.stringMatching(/\.part$/)]);
    const gone = Object.assign(new Error('No such process'), { code: 'ESRCH' });
    const kill = vi.spyOn(process, 'kill').mockImplementation(() => {
      throw gone;
    });
    await removeLeftDrafts().finally(() => kill.mockRestore());
    expect(readdirSync(documents)).toEqual([]);
    throw new Error('Killed');
  }
  await expect(writeAtomically(join(documents, 'night.csv'), content())).rejects.toThrow('Killed');
  expect(readdirSync(temporary)).toEqual([]);
});

test('a start ends the sandbox of an ended Ringside, and no other process', async (context) => {
  const walls = ['--unshare-user', '--unshare-pid', '--die-with-parent', '--bind', '/', '/'];
  context.skip(spawnSync('bwrap', [...walls, 'true']).status !== 0, 'it needs bubblewrap');
  const start = async (program: string, ...args: string[]) => {
    const child = execa(program, args, { reject: false });
    onTestFinished(() => void child.kill('SIGKILL'));
    await once(child.stdout, 'data');
    return { pid: child.pid, ended: child, stop: () => (child.stdin.end('\n'), child) };
  };
  const wait = ['sh', '-c', 'echo; read line'];
  // The marker is made in an empty root, before the real one is laid over it.
  const sandbox = (marker: string) => start('bwrap', '--dir', marker, ...walls, ...wait);

  const owner = await start(wait[0], ...wait.slice(1));
  const marker = `/.${passingName(owner.pid)}`;
  const stray = await sandbox(marker);
  const others = [
    await sandbox(`/.${passingName()}`),
    await sandbox('/somebody-else'),
    await start(wait[0], ...wait.slice(1), '--dir', marker),
  ];
  await owner.stop();
  await clearLeftovers(scratchFolder());
  expect((await stray.ended).signal).toBe('SIGKILL');
  for (const other of others) expect((await other.stop()).exitCode).toBe(0);
});
