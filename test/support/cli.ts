import { join, resolve } from 'node:path';
import { execa } from 'execa';
import { expect } from 'vitest';
import { scratchFolder } from './scratch';

export const projectRoot = resolve(import.meta.dirname, '../..');

/** The built command line, run in a scratch folder that holds these files and its own library. */
export function commandLine(files: Parameters<typeof scratchFolder>[0] = {}, env = {}) {
  const folder = scratchFolder(files);
  const data = join(folder, 'library');
  const run = (...args: string[]) =>
    execa(process.execPath, [join(projectRoot, 'out/main/cli.js'), ...args], {
      cwd: folder,
      env: { RINGSIDE_DATA: data, ...env },
      reject: false,
    });
  const json = async (...args: string[]) => {
    const { exitCode, stdout, stderr } = await run(...args, '--json');
    expect(exitCode, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  return { folder, data, run, json };
}
