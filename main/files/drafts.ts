import { rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { leftoversIn, passingName, removeLeftovers } from './leftovers';

const noteExtension = '.draft';

/** A file or folder that is still being written. */
export class Draft {
  /** A hidden name on the same disk as the destination, so that renaming it is one step. */
  readonly path: string;
  /** Tells the next start where to look, as the destination may be anywhere. */
  private readonly note: string;

  constructor(destination: string) {
    const [folder, name] = [dirname(resolve(destination)), passingName()];
    this.path = join(folder, `.${name}.part`);
    this.note = join(tmpdir(), name + noteExtension);
    try {
      writeFileSync(this.note, folder, { flag: 'wx', mode: 0o600 });
    } catch {
      // The save matters more than tidiness after a kill.
    }
  }

  /** Call it whether or not the draft was renamed. */
  discard(): void {
    try {
      for (const path of [this.path, this.note]) rmSync(path, { recursive: true, force: true });
    } catch {
      // The next start tries again. An error here would hide the reason why the save failed.
    }
  }
}

/** Call it before clearing the temporary folder, which holds the notes. */
export async function removeLeftDrafts(): Promise<void> {
  for (const path of await leftoversIn(tmpdir())) {
    const folder = path.endsWith(noteExtension) && (await readFile(path, 'utf8').catch(() => ''));
    if (folder) await removeLeftovers(folder);
  }
}
