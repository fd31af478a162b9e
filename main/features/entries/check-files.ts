import { sum } from '@shared/collections';
import { InputError } from '@shared/input-error';
import { quoted } from '@shared/words';
import type { BotFile } from '@main/files/bot-source';
import { checkEntrySize } from './intake';

const maxNameBytes = 255;
const maxPathBytes = 700;

/** Refuses files that could not be laid out in one folder, on every system. */
export function checkFiles(files: readonly BotFile[]): void {
  if (files.length === 0) throw new InputError('The submission is empty.');
  checkEntrySize(files.length, sum(files.map(({ content }) => content.length)));

  const pathsByKey = new Map<string, string>();
  for (const { path } of files) {
    if (!isUsable(path)) throw new InputError(`${quoted(path, 80)} cannot be a file's name.`);
    const twin = pathsByKey.get(path.toLowerCase());
    if (twin !== undefined) {
      throw new InputError(
        `${quoted(twin, 80)} and ${quoted(path, 80)} would be one file on Windows and macOS. ` +
          'Leave one of them out.',
      );
    }
    pathsByKey.set(path.toLowerCase(), path);
  }
  for (const key of pathsByKey.keys()) {
    for (const { index } of key.matchAll(/\//g)) {
      const file = pathsByKey.get(key.slice(0, index));
      if (file !== undefined) {
        throw new InputError(`${quoted(file, 80)} is both a file and a folder.`);
      }
    }
  }
}

function isUsable(path: string): boolean {
  const isName = (part: string) =>
    !/^\.{0,2}$|[\\\p{Cc}]/u.test(part) && Buffer.byteLength(part) <= maxNameBytes;
  return Buffer.byteLength(path) <= maxPathBytes && path.split('/').every(isName);
}

/** The folders that merely wrap everything else, as the start of every path. */
export function wrapperOf(files: readonly BotFile[]): string {
  let wrapper = files[0]?.path.replace(/[^/]*$/, '') ?? '';
  while (!files.every(({ path }) => path.startsWith(wrapper))) {
    wrapper = wrapper.replace(/[^/]*\/$/, '');
  }
  return wrapper;
}
