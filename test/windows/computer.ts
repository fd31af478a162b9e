import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { type Files, writeFiles } from '../support/scratch';
import { home, installed, onWindows, wineEnvironment } from './set-up';

export const waitFor = <Result>(check: () => Result | Promise<Result>) =>
  vi.waitFor(check, { timeout: 120_000, interval: 200 });

/** A user's folder under Wine that lasts one test, with these files and a library. */
export function windowsUser(files: Files = {}) {
  const folder = mkdtempSync(join(home, 'night '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  writeFiles(folder, files);
  let runs = 0;

  /** Starts one of Windows' programs. Its output goes to files, as it cannot use a Unix pipe. */
  function startProgram(...command: string[]) {
    const paths = ['out', 'err'].map((name) => join(folder, `${++runs}.${name}`));
    const outputs = paths.map((path) => openSync(path, 'w'));
    const child = spawn('wine', command, {
      cwd: folder,
      env: {
        ...process.env,
        ...wineEnvironment,
        RINGSIDE_DATA: onWindows(join(folder, 'library')),
      },
      stdio: ['ignore', ...outputs],
      detached: true,
    });
    for (const output of outputs) closeSync(output);
    onTestFinished(() => void child.kill('SIGKILL'));
    const [stdout, stderr] = paths.map((path) => () => readFileSync(path, 'utf8'));
    const ended = once(child, 'exit').then(([exitCode]) => ({
      exitCode,
      stdout: stdout(),
      stderr: stderr(),
    }));
    return {
      stdout,
      stderr,
      ended,
      kill: () => child.kill('SIGKILL'),
      // Wine turns the signal into the console's event. A console sends that to all its processes.
      pressCtrlC: () => process.kill(-child.pid!, 'SIGINT'),
    };
  }

  /** Through the launcher, as npm's `ringside` command is. */
  const start = (...args: string[]) =>
    startProgram('node.exe', onWindows(join(installed, 'scripts/cli.js')), ...args);

  async function json(...args: string[]) {
    const { exitCode, stdout, stderr } = await start(...args, '--json').ended;
    expect(exitCode, stderr).toBe(0);
    return JSON.parse(stdout);
  }

  return { folder, startProgram, start, json };
}
