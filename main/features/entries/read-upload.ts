import { isClutter } from '@shared/clutter';
import { InputError } from '@shared/input-error';
import { quoted } from '@shared/words';
import type { BotFile, BotSource } from '@main/files/bot-source';
import { examineFiles } from './examine-files';
import { gatherFiles } from './gather-files';
import { checkEntrySize, Intake } from './intake';
import { isZipName, type Item, once } from './item';
import { Listing, listZip } from './zip-items';

const maxFolderDepth = 64;

/** Reads files, a folder's files or a zip as one bot, without any of it touching the disk. */
export function readUpload(uploaded: readonly BotFile[]): Promise<BotSource> {
  return Intake.during(async (intake) => {
    const files = await gatherFiles(itemsOf(uploaded, intake));
    const { source, problem } = examineFiles(files, { name: 'bot' });
    if (!source) throw new InputError(problem);
    return source;
  });
}

function itemsOf(uploaded: readonly BotFile[], intake: Intake): Item[] {
  const root = new Listing();
  let count = 0;
  for (const { path, content } of uploaded) {
    const parts = path
      .normalize()
      .split(/[\\/]/)
      .filter((part) => part !== '' && part !== '.');
    if (parts.includes('..') || parts.length > maxFolderDepth)
      throw new InputError(`${quoted(path, 80)} cannot be a file's name.`);
    if (parts.some(isClutter)) continue;
    const name = parts.pop();
    if (name === undefined) throw new InputError('One of the files has no name.');
    checkEntrySize(++count, 0);

    const { files } = parts.reduce((parent, part) => parent.folder(part), root);
    if (files.has(name))
      throw new InputError(
        `Two files are called ${quoted(path, 80)}. Hand in a zip of the folder.`,
      );
    const file = { name, size: content.length, read: async () => content };
    const list = once(() => listZip(Buffer.from(content), intake, 1));
    files.set(name, isZipName(name) ? { kind: 'zip', ...file, list } : { kind: 'file', ...file });
  }
  return root.items();
}
