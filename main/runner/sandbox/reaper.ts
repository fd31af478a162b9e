import type { Socket } from 'node:net';
import { join } from 'node:path';
import { execa } from 'execa';
import { nodeEnvironment } from '../languages/javascript';
import type { BotProcess } from './bot-process';

/** Keeps a small separate process informed of what runs, to end it all if Ringside is killed. */
export class Reaper {
  private static instance: Reaper | undefined;
  private readonly pids = new Set<number>();
  private readonly folders = new Set<string>();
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

  watch({ pid, ended }: BotProcess): void {
    this.pids.add(pid);
    this.tell();
    void ended.then(() => {
      this.pids.delete(pid);
      this.tell();
    });
  }

  watchFolder(folder: string): void {
    this.folders.add(folder);
    this.tell();
  }

  forgetFolder(folder: string): void {
    this.folders.delete(folder);
    this.tell();
  }

  private tell(): void {
    this.input.write(`${JSON.stringify({ pids: [...this.pids], folders: [...this.folders] })}\n`);
  }
}
