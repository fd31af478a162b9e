import { buffer } from 'node:stream/consumers';
import { openPromise } from 'yauzl';
import { InputError, messageOf } from '@shared/input-error';
import type { BotFile } from './bot-source';
import { isClutter } from './clutter';
import { FileBudget } from './file-budget';

/** Unpacks in memory. yauzl refuses paths that climb out, and sizes that were misdeclared. */
export async function readZip(path: string): Promise<BotFile[]> {
  const budget = new FileBudget();
  const files: BotFile[] = [];
  try {
    const zip = await openPromise(path);
    for await (const entry of zip.eachEntry()) {
      const parts = entry.fileName.split('/').filter((part) => part !== '.');
      if (entry.fileName.endsWith('/') || parts.some(isClutter)) continue;
      budget.spend(entry.uncompressedSize);
      const content = await buffer(await zip.openReadStreamPromise(entry));
      files.push({ path: parts.join('/'), content });
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`This zip cannot be unpacked: ${messageOf(error)}.`);
  }
  return files;
}
