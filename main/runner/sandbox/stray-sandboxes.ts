import { readdir, readFile } from 'node:fs/promises';
import { isLeftover } from '@main/files/leftovers';

/**
 * Ends the sandboxes of a Ringside that has ended. One is left when the kill comes while bubblewrap
 * is setting up, and the reaper is killed too or has not yet been told. Each is known by its marker.
 */
export async function endStraySandboxes(): Promise<void> {
  if (process.platform !== 'linux') return;
  const pids = (await readdir('/proc').catch(() => [])).filter((name) => /^\d+$/.test(name));
  // It may have ended meanwhile, or be another user's.
  await Promise.allSettled(pids.map(endIfStray));
}

async function endIfStray(pid: string): Promise<void> {
  if ((await readFile(`/proc/${pid}/comm`, 'utf8')) !== 'bwrap\n') return;
  const args = (await readFile(`/proc/${pid}/cmdline`, 'utf8')).split('\0');
  const isStray = args.some(
    (arg, index) => args[index - 1] === '--dir' && isLeftover(arg.slice(1)),
  );
  if (isStray) process.kill(Number(pid), 'SIGKILL');
}
