import { homedir } from 'node:os';
import { execa } from 'execa';
import { firstNonBlankLine } from '@shared/games/framing';
import type { Command } from './runtime';

const probeDeadlineMs = 20_000;

/** Runs one of the user's own tools and returns all that it printed. Rejects with the reason. */
export async function askProgram({ program, args, env }: Command): Promise<string> {
  // Not in the current folder, where a version manager would obey somebody's local settings.
  const options = { env, cwd: homedir(), stdin: 'ignore', all: true, reject: false } as const;
  const run = await execa(program, args, { ...options, timeout: probeDeadlineMs });
  if (!run.failed) return run.all;
  if (run.timedOut) throw new Error('The program did not answer.');
  if (run.code === 'ENOENT') throw new Error('There is no such program.');
  if (run.code === 'EACCES') throw new Error('The file is not a program that can be run.');
  throw new Error(`The program failed: ${firstNonBlankLine(run.all ?? '') || run.shortMessage}`);
}

/** The value that a probe printed on a line of its own, as `name = value`. */
export function reported(output: string, name: string, expected: string): string {
  const value = new RegExp(`^\\s*${name} = (.+?)\\r?$`, 'm').exec(output)?.[1];
  if (!value) throw new Error(`The program is not ${expected}.`);
  return value;
}

/** Succeeds on a Mac that has Apple's compilers and Python. */
export const hasDeveloperTools: Command = {
  program: '/usr/bin/xcode-select',
  args: ['--print-path'],
};
