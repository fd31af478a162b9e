import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';

export interface Ending {
  /** Null when a signal ended it. */
  readonly status: number | null;
  readonly signal: string | null;
}

/** How long output may go on arriving once a process has exited: a stray child may hold the pipe. */
const drainMs = 250;

/** A process and everything that it starts, which ends together with it. */
export class BotProcess {
  readonly pid: number;
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** Further pipes, from descriptor 3 up. */
  readonly extraPipes: readonly (Readable | Writable | null | undefined)[];
  /** Settles once it has exited and its output has been delivered. */
  readonly ended: Promise<Ending>;
  hasExited = false;
  private readonly killGroup: () => void;

  /** Rejects if the program could not be started at all. */
  static async start(
    [program, ...args]: readonly [string, ...string[]],
    options: { cwd: string; env: Record<string, string | undefined>; extraPipes?: number },
  ): Promise<BotProcess> {
    const subprocess = spawn(program, args, options);
    if (subprocess.pid !== undefined) return new BotProcess(subprocess, subprocess.pid);
    throw await subprocess;
  }

  private constructor(subprocess: ReturnType<typeof spawn>, pid: number) {
    const child = subprocess.nodeChildProcess;
    this.pid = pid;
    this.stdin = subprocess.stdin;
    this.stdout = subprocess.stdout;
    this.stderr = subprocess.stderr;
    this.extraPipes = child.stdio.slice(3);
    this.killGroup = () => subprocess.kill('SIGKILL');
    // A bot may close its input or die at any time. Its silence tells us soon enough.
    this.stdin.on('error', () => {});

    this.ended = once(child, 'exit').then(async ([status, signal]) => {
      this.kill();
      this.hasExited = true;
      this.stdout.resume();
      await Promise.race([subprocess, sleep(drainMs, null, { ref: false })]);
      for (const stream of child.stdio) stream?.destroy();
      return { status, signal } as Ending;
    });
  }

  kill(): void {
    if (!this.hasExited) this.killGroup();
  }

  async stop(): Promise<void> {
    this.kill();
    await this.ended;
  }
}

function spawn(
  program: string,
  args: string[],
  { cwd, env, extraPipes = 0 }: Parameters<typeof BotProcess.start>[1],
) {
  const extras = Array.from({ length: extraPipes }, () => 'pipe' as const);
  return execa(program, args, {
    cwd,
    env,
    extendEnv: false,
    stdio: ['pipe', 'pipe', 'pipe', ...extras],
    buffer: false,
    reject: false,
    killDescendants: true,
  });
}
