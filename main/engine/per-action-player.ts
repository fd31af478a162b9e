import { join } from 'node:path';
import { firstNonBlankLine } from '@shared/games/framing';
import type { PerActionProtocol, Prompt } from '@shared/games/game';
import { limits } from '@shared/limits';
import type { Command } from '../runtimes/runtime';
import type { Workspace } from '../runtimes/sandbox/workspace';
import { CappedOutput } from './capped-output';
import { type Answer, crashed, overflowed, type Player, timedOut, type Verdict } from './player';
import { ReplyClock } from './reply-clock';
import { readStartOfFile, replaceFile } from './working-files';

/** Starts the bot afresh for every prompt, in a folder that lasts the match. */
export class PerActionPlayer implements Player {
  private memory: string | null = null;

  constructor(
    private readonly workspace: Workspace,
    private readonly command: Command,
    private readonly protocol: PerActionProtocol,
  ) {}

  async startUp(): Promise<void> {}

  async ask({ args = [], files = {} }: Prompt): Promise<Answer> {
    const { workspace, command, protocol } = this;
    const written = this.memory === null ? { ...files, [protocol.memoryFile]: '' } : files;
    const bot = await workspace.launch({ ...command, args: [...command.args, ...args] }, () => {
      for (const [name, text] of Object.entries(written))
        replaceFile(join(workspace.folder, name), text);
    });
    bot.stdin.end();
    const stdout = new CappedOutput(limits.replyBytes);
    const stderr = new CappedOutput(limits.keptBytesPerTurn);
    const clock = new ReplyClock(bot.pid, protocol.timeLimitMs);
    const verdict = await new Promise<Verdict>((resolve) => {
      clock.onExpiry((expiry) => resolve(timedOut(expiry)));
      bot.stderr.on('data', (chunk: Buffer) => stderr.add(chunk));
      bot.stdout.on('data', (chunk: Buffer) => {
        stdout.add(chunk);
        if (stdout.hasOverflowed) resolve(overflowed);
      });
      void bot.ended.then((ending) => {
        const line = firstNonBlankLine(stdout.take());
        resolve(
          line !== '' || ending.status === 0 ? { kind: 'lines', lines: [line] } : crashed(ending),
        );
      });
    });
    clock.stop();
    await bot.stop();
    const before = this.memory ?? '';
    this.memory = readStartOfFile(join(workspace.folder, protocol.memoryFile));
    const memory = this.memory === before ? undefined : this.memory;
    return { ...verdict, ms: clock.elapsedMs, stderr: stderr.take(), memory };
  }
}
