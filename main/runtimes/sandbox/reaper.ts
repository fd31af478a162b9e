import type { Socket } from 'node:net';
import { join } from 'node:path';
import { execa } from 'execa';
import { nodeEnvironment } from '../javascript';

/** Keeps a small separate process informed of what runs, to end it all if Ringside is killed. */
export class Reaper {
  private static instance: Reaper | undefined;
  private readonly running = new Map<string, number | null>();
  private readonly input: Socket;

  static forThisThread(helpers: string): Reaper {
    return (Reaper.instance ??= new Reaper(helpers));
  }

  private constructor(helpers: string) {
    const { nodeChildProcess: child } = execa(process.execPath, [join(helpers, 'reaper.cjs')], {
      env: nodeEnvironment,
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
      reject: false,
    });
    this.input = child.stdin as Socket;
    this.input.on('error', () => {});
    // It must not be what keeps Ringside from exiting.
    child.unref();
    this.input.unref();
  }

  watch(folder: string, pid: number | null): void {
    this.running.set(folder, pid);
    this.tell();
  }

  forget(folder: string): void {
    this.running.delete(folder);
    this.tell();
  }

  private tell(): void {
    const list = Array.from(this.running, ([folder, pid]) => ({ folder, pid }));
    this.input.write(`${JSON.stringify(list)}\n`);
  }
}
