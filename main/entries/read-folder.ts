import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { BotFile } from './bot-source';
import { isClutter } from './clutter';
import { FileBudget } from './file-budget';

/** Links are not followed: a submission must not pull in files from elsewhere on this computer. */
export async function readFolder(root: string): Promise<BotFile[]> {
  const budget = new FileBudget();
  const files: BotFile[] = [];
  const prefixes = [''];
  for (const prefix of prefixes) {
    for (const item of await readdir(join(root, prefix), { withFileTypes: true })) {
      if (isClutter(item.name)) continue;
      const path = prefix + item.name;
      if (item.isDirectory()) prefixes.push(`${path}/`);
      if (!item.isFile()) continue;
      budget.spend((await stat(join(root, path))).size);
      files.push({ path, content: await readFile(join(root, path)) });
    }
  }
  return files;
}
