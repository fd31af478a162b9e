import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { BotFile } from './bot-source';
import { isClutter } from './clutter';
import { listFolder } from './list-folder';

/** Every file but the clutter, in a folder that ships with Ringside. It has no limits to keep. */
export async function readFolder(root: string, prefix = ''): Promise<BotFile[]> {
  const files: BotFile[] = [];
  for (const name of listFolder(join(root, prefix)).filter((each) => !isClutter(each))) {
    const path = prefix + name;
    if ((await stat(join(root, path))).isDirectory())
      files.push(...(await readFolder(root, `${path}/`)));
    else files.push({ path, content: await readFile(join(root, path)) });
  }
  return files;
}
