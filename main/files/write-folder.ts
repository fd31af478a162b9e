import { mkdir, open, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { BotFile } from './bot-source';

/** Never writes over a file that is there. If it fails, it leaves nothing in the way of another try. */
export async function writeFolder(folder: string, files: readonly BotFile[]): Promise<void> {
  const made: string[] = [];
  try {
    for (const { path, content } of files) {
      const newFolder = await mkdir(dirname(join(folder, path)), { recursive: true });
      if (newFolder) made.push(newFolder);
      const file = await open(join(folder, path), 'wx');
      made.push(join(folder, path));
      await file.writeFile(content).finally(() => file.close());
    }
  } catch (error) {
    for (const path of made) await rm(path, { recursive: true, force: true });
    throw error;
  }
}
