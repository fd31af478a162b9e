import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, extname, join, parse, resolve } from 'node:path';
import { InputError } from '@shared/input-error';
import { withUserPath } from '../files/file-errors';
import { byName } from '../files/list-folder';
import type { BotFile, BotSource } from './bot-source';
import { isClutter } from './clutter';
import { FileBudget } from './file-budget';
import { identifyBot, isSourceFile } from './identify-bot';
import { readFolder } from './read-folder';
import { readZip } from './read-zip';

/** A bot that has been read and understood, but not yet saved. */
export interface Submission {
  readonly name: string;
  readonly author: string;
  readonly source: BotSource;
}

/** Reads a source file, a folder or a zip as one bot. */
export function readBot(path: string): Promise<Submission> {
  return withUserPath(path, async () => {
    const facts = await stat(path);
    const name = facts.isDirectory() ? basename(resolve(path)) : parse(path).name;
    const files = facts.isDirectory() ? await readFolder(path) : await readFileOrZip(path);
    return { name: name.normalize(), author: '', source: identifyBot(unwrap(files), name) };
  });
}

/** The bots in a folder that holds one source file, folder or zip for each. */
export async function listBots(folder: string): Promise<string[]> {
  const items = await withUserPath(folder, () => readdir(folder, { withFileTypes: true }));
  return items
    .filter((item) => item.isDirectory() || isZip(item.name) || isSourceFile(item.name))
    .map(({ name }) => name)
    .filter((name) => !isClutter(name))
    .sort(byName)
    .map((name) => join(folder, name));
}

function isZip(path: string): boolean {
  return extname(path).toLowerCase() === '.zip';
}

async function readFileOrZip(path: string): Promise<BotFile[]> {
  const facts = await stat(path);
  if (!facts.isFile()) throw new InputError('That is neither a file nor a folder.');
  if (isZip(path)) return readZip(path);
  new FileBudget().spend(facts.size);
  return [{ path: basename(path), content: await readFile(path) }];
}

/** Drops the folders that merely wrap everything else. */
function unwrap(files: BotFile[]): BotFile[] {
  const wrapper = files[0]?.path.match(/^[^/]+\//)?.[0];
  if (!wrapper || !files.every(({ path }) => path.startsWith(wrapper))) return files;
  return unwrap(files.map((file) => ({ ...file, path: file.path.slice(wrapper.length) })));
}
