import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { temporaryFolder } from '@main/files/ascii-paths';
import { removeLeftDrafts } from '@main/files/drafts';
import { removeLeftovers } from '@main/files/leftovers';
import { endStraySandboxes } from '@main/runner/sandbox/stray-sandboxes';

/** Clears what a killed Ringside left behind. It never fails. */
export async function clearLeftovers(libraryFolder: string): Promise<void> {
  await endStraySandboxes();
  await removeLeftDrafts();
  // A power cut may take the drafts' notes with it, so the library's are looked for anyway.
  const inLibrary = ['.', 'backups', 'builds'].map((name) => join(libraryFolder, name));
  for (const folder of new Set([...inLibrary, tmpdir(), temporaryFolder()]))
    await removeLeftovers(folder);
}
