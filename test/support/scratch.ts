import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export type Files = Record<string, string | Uint8Array>;

/** A folder that lasts one test, holding these files. Its name has a space and another script. */
export function scratchFolder(files: Files = {}): string {
  // The temporary folder lies behind a link on macOS, and may have a short name on Windows.
  const folder = mkdtempSync(join(realpathSync.native(tmpdir()), 'ringside проба '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** The path of a file that lasts one test. */
export function scratchFile(name: string, content: string | Uint8Array): string {
  return join(scratchFolder({ [name]: content }), name);
}
