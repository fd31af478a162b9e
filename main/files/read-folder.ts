import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isClutter } from '@shared/clutter';
import type { BotFile } from './bot-source';
import { listFolder } from './list-folder';

/** Every file but the clutter, in a folder that ships with Ringside. It has no limits to keep. */
export function readFolder(root: string, prefix = ''): BotFile[] {
  return listFolder(join(root, prefix))
    .filter((name) => !isClutter(name))
    .flatMap((name) => {
      const path = prefix + name;
      return statSync(join(root, path)).isDirectory()
        ? readFolder(root, `${path}/`)
        : { path, content: readFileSync(join(root, path)) };
    });
}
