import { constants } from 'node:fs';
import { mkdtemp, open, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { firstNonBlankLine } from '@shared/games/framing';
import type { PerActionProtocol, Prompt } from '@shared/games/game';
import { kilobyte, limits } from '@shared/limits';
import { botEnvironment } from '../runtimes/bot-environment';
import type { Command } from '../runtimes/runtime';
import { CappedOutput } from './capped-output';
import type { Answer, Player } from './player';

/** Starts the bot afresh for every prompt, in a folder that lasts the match. */
export async function perActionPlayer(
  command: Command,
  { timeLimitMs, memoryFile }: PerActionProtocol,
  signal: AbortSignal,
): Promise<Player> {
  const folder = await mkdtemp(join(tmpdir(), 'ringside-'));
  await writeFile(join(folder, memoryFile), '');
  let memory = '';

  return {
    async ask(prompt) {
      for (const [name, text] of Object.entries(prompt.files ?? {})) {
        // Removed first, as the bot may have left a link or a folder in its place.
        await rm(join(folder, name), { recursive: true, force: true });
        await writeFile(join(folder, name), text);
      }
      const answer = await runOnce(command, prompt, folder, timeLimitMs, signal);
      const before = memory;
      memory = await readStart(join(folder, memoryFile));
      return memory === before ? answer : { ...answer, memory };
    },
    close: () => rm(folder, { recursive: true, force: true }),
  };
}

async function runOnce(
  command: Command,
  prompt: Prompt,
  folder: string,
  timeLimitMs: number,
  signal: AbortSignal,
): Promise<Answer> {
  const stdout = new CappedOutput(limits.replyBytes);
  const stderr = new CappedOutput(limits.keptBytesPerTurn);
  const bot = execa(command.program, [...command.args, ...(prompt.args ?? [])], {
    cwd: folder,
    env: botEnvironment(command, folder),
    extendEnv: false,
    stdin: 'ignore',
    buffer: false,
    reject: false,
    timeout: timeLimitMs,
    cancelSignal: signal,
    killSignal: 'SIGKILL',
    killDescendants: true,
  });
  bot.stderr.on('data', (chunk: Buffer) => stderr.add(chunk));
  bot.stdout.on('data', (chunk: Buffer) => {
    stdout.add(chunk);
    if (stdout.hasOverflowed) bot.kill();
  });
  const run = await bot;
  signal.throwIfAborted();
  if (bot.pid === undefined) throw new Error(run.shortMessage);

  const observed = { ms: run.durationMs, stderr: stderr.take() };
  if (stdout.hasOverflowed) {
    const reason = `It printed more than the limit of ${limits.replyBytes / kilobyte} KB in one reply.`;
    return { kind: 'lines', lines: [], reason, ...observed };
  }
  if (run.timedOut) {
    return { kind: 'timeout', reason: `It did not finish within ${timeLimitMs} ms.`, ...observed };
  }
  const line = firstNonBlankLine(stdout.take());
  if (line !== '' || !run.failed) return { kind: 'lines', lines: [line], ...observed };
  const ending = run.signal ? `was stopped by ${run.signal}` : `exited with status ${run.exitCode}`;
  return { kind: 'crash', reason: `It ${ending} without answering.`, ...observed };
}

/** As much of a bot's file as is kept. Empty if the bot removed it or put something else there. */
async function readStart(path: string): Promise<string> {
  const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  const file = await open(path, flags).catch(() => null);
  try {
    if (!file || !(await file.stat()).isFile()) return '';
    const { buffer, bytesRead } = await file.read(Buffer.alloc(limits.keptBytesPerTurn));
    return buffer.toString('utf8', 0, bytesRead);
  } finally {
    await file?.close();
  }
}
