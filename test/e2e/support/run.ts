import { execFile, type ExecFileOptions } from 'node:child_process';

/** A command's stdout. Playwright may be on Node 20, where execa does not load. */
export function run(program: string, args: string[], options: ExecFileOptions = {}) {
  return new Promise<string>((resolve, reject) => {
    execFile(program, args, { ...options, encoding: 'utf8' }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}
