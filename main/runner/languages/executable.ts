import { chmod, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { nativeDebugger } from './debuggers';
import { BuildFailure, type Runtime } from './runtime';

const hint = 'An executable needs nothing installed.';

const systemsByMagic: [magic: RegExp, platform: string, name: string][] = [
  [/^7f454c46/, 'linux', 'Linux'],
  [/^(cffaedfe|cafebabe0000000)/, 'darwin', 'macOS'],
  [/^4d5a9000/, 'win32', 'Windows'],
];

function systemOf(content: Uint8Array) {
  const start = Buffer.from(content.subarray(0, 8)).toString('hex');
  return systemsByMagic.find(([magic]) => magic.test(start));
}

/** The first line of a script that names its interpreter. */
export function shebangOf(content: Uint8Array): string | undefined {
  return /^\ufeff?(#![^\r\n]*)/.exec(Buffer.from(content.subarray(0, 256)).toString())?.[1];
}

/** Judged by content, as a zip or a copy from Windows loses the executable bit. */
export function isExecutable(content: Uint8Array): boolean {
  return systemOf(content) !== undefined || shebangOf(content) !== undefined;
}

/** A compiled program, or a script in a language that has no runtime of its own here. */
export const executable: Runtime = {
  id: 'executable',
  name: 'Executable',
  extensions: [],
  installHints: { linux: hint, darwin: hint, win32: hint },
  candidates: () => [process.execPath],
  probe: () =>
    Promise.resolve({
      program: 'run as it is',
      version: `${process.platform} ${process.arch}`,
      parts: [],
    }),

  async build({ folder, mainFile }) {
    const path = join(folder, mainFile);
    const content = await readFile(path);
    const [, platform, name] = systemOf(content) ?? [];
    if (platform === undefined) {
      if (process.platform === 'win32') throw new BuildFailure('Windows cannot run a #! script.');
      await writeFile(
        path,
        content.toString('latin1').replace(/^\xef\xbb\xbf|\r(?=\n)/g, ''),
        'latin1',
      );
    } else if (platform !== process.platform) {
      throw new BuildFailure(`This program was compiled for ${name}. Hand in its source instead.`);
    }
    await chmod(path, 0o755);
    return mainFile;
  },

  sample: process.platform === 'win32' ? null : { path: 'sample', text: '#!/bin/sh\necho ready\n' },
  launch: ({ folder, entry }) => ({ program: join(folder, entry), args: [] }),
  debugger: nativeDebugger,
};
