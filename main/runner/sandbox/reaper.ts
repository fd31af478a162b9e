import type { Socket } from 'node:net';
import { join } from 'node:path';
import { execa } from 'execa';
import { nodeEnvironment } from '../languages/javascript';
import type { BotProcess } from './bot-process';

interface Running {
  readonly pids: readonly number[];
  readonly folders: readonly string[];
}

/** A program that reads what is running, a line at each change, and acts on the last line. */
interface Program {
  readonly command: readonly [string, ...string[]];
  readonly lineFor: (running: Running) => string;
}

/** Keeps a small separate process informed of what runs, to end it all if Ringside is killed. */
export class Reaper {
  private static onNode: Reaper | undefined;
  private static onShell: Reaper | undefined;
  private readonly pids = new Set<number>();
  private readonly folders = new Set<string>();
  private readonly input: Socket;

  /** This thread's, on any system. */
  static ofProcessesAndFolders(helpers: string): Reaper {
    return (Reaper.onNode ??= new Reaper({
      command: [process.execPath, join(helpers, 'reaper.cjs')],
      lineFor: JSON.stringify,
    }));
  }

  /** This thread's. A shell needs a small part of the time and memory that Node does. */
  static ofProcesses(): Pick<Reaper, 'watch'> {
    const script = 'while read -r line; do last=$line; done; kill -s KILL -- $last';
    return (Reaper.onShell ??= new Reaper({
      command: ['/bin/sh', '-c', script],
      // A negative id means the whole group.
      lineFor: ({ pids }) => pids.map((pid) => -pid).join(' '),
    }));
  }

  private constructor(private readonly program: Program) {
    const [path, ...args] = program.command;
    const { nodeChildProcess: child } = execa(path, args, {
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
    const running = { pids: [...this.pids], folders: [...this.folders] };
    this.input.write(`${this.program.lineFor(running)}\n`);
  }
}
