import { spawn, spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import { resolve } from 'node:path';

export const projectRoot = resolve(import.meta.dirname, '../..');
export const isRoot = process.getuid?.() === 0;

/** Launcher messages go to stderr, so that `--json` output stays clean. */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

export function fail(message) {
  say(message);
  process.exit(1);
}

/** Runs a command without showing its output. */
export function capture(program, args, options = {}) {
  const run = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 64 * 2 ** 20, ...options });
  return {
    succeeded: run.status === 0,
    stdout: run.stdout ?? '',
    stderr: run.error?.message ?? run.stderr,
  };
}

/** Runs a command in the foreground, passing signals on, and resolves to its exit status. */
export function foreground(program, args, options = {}) {
  const child = spawn(program, args, { stdio: 'inherit', ...options });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    // Windows' console tells the child too, and there `kill` would end it with no time to tidy up.
    process.on(signal, () => process.platform === 'win32' || child.kill(signal));
  }
  return new Promise((resolveStatus) => {
    child.on('error', (error) => fail(`Could not start ${program}: ${error.message}`));
    child.on('exit', (status, signal) => resolveStatus(status ?? 128 + constants.signals[signal]));
  });
}
