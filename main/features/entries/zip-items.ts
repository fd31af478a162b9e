import { buffer } from 'node:stream/consumers';
import { setImmediate as pause } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { type Entry, fromBufferPromise, openPromise, type ZipFile } from 'yauzl';
import { isClutter } from '@shared/clutter';
import { InputError, messageOf } from '@shared/input-error';
import { limits } from '@shared/limits';
import { quoted } from '@shared/words';
import { byName } from '@main/files/list-folder';
import type { Intake } from './intake';
import { isZipName, type Item, once } from './item';
import { entryNamer } from './zip-names';

const maxFolderDepth = 64;
const entriesBetweenPauses = 2000;

/** A file and a folder can share a name in a zip, so they are kept apart. */
export class Listing {
  readonly files = new Map<string, Item>();
  private readonly folders = new Map<string, Listing>();

  folder(name: string): Listing {
    const listing = this.folders.get(name) ?? new Listing();
    this.folders.set(name, listing);
    return listing;
  }

  items(): Item[] {
    const folders = [...this.folders].map(([name, listing]): Item => {
      return { kind: 'folder', name, list: once(async () => listing.items()) };
    });
    return [...this.files.values(), ...folders].sort((one, other) => byName(one.name, other.name));
  }
}

/** Reads a zip's index. Files are unpacked on demand, and only ever into memory. */
export async function listZip(
  source: string | Buffer,
  intake: Intake,
  depth: number,
): Promise<Item[]> {
  const { zip, entries } = await unpacking(() => readIndex(source, intake));
  const nameOf = entryNamer(entries);
  const root = new Listing();
  for (const [index, entry] of entries.entries()) {
    if (index % entriesBetweenPauses === 0) await pause();
    const path = nameOf(entry);
    const parts = checkedParts(path);
    if (isLink(entry) || parts.some(isClutter)) continue;
    const name = path.endsWith('/') ? undefined : parts.pop();
    const listing = parts.reduce((parent, part) => parent.folder(part), root);
    if (name === undefined) continue;

    const size = entry.uncompressedSize;
    const read = once(async () => {
      intake.admitBytes(size);
      return unpacking(() => unpack(zip, entry, name));
    });
    const list = once(async () => {
      if (depth < limits.zipDepth) return listZip(await read(), intake, depth + 1);
      throw new InputError(`This zip has zips inside zips more than ${limits.zipDepth} deep.`);
    });
    // Of two entries with one path the later wins, as it is an update appended to the zip.
    listing.files.set(
      name,
      isZipName(name)
        ? { kind: 'zip', name, size, read, list }
        : { kind: 'file', name, size, read },
    );
  }
  return root.items();
}

async function readIndex(source: string | Buffer, intake: Intake) {
  const options = { autoClose: false, decodeStrings: false };
  const zip = await (typeof source === 'string'
    ? openPromise(source, options)
    : fromBufferPromise(source, options));
  intake.closeLater(zip);
  intake.admitFiles(zip.entryCount);
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  return { zip, entries };
}

function checkedParts(path: string): string[] {
  const parts = path.split('/').filter((part) => part !== '' && part !== '.');
  if (parts.includes('..') || /^(\/.|[a-z]:)/i.test(path)) {
    throw new InputError(`This zip is refused: ${quoted(path, 80)} points outside its folder.`);
  }
  if (parts.length > maxFolderDepth) {
    throw new InputError(`This zip has folders more than ${maxFolderDepth} deep.`);
  }
  return parts;
}

/** Unix tools keep a file's type in the upper half of its attributes. */
function isLink({ externalFileAttributes }: Entry): boolean {
  return ((externalFileAttributes >>> 16) & 0o170000) === 0o120000;
}

/** yauzl stops at a size that was misdeclared, but leaves the checksum to us. */
async function unpack(zip: ZipFile, entry: Entry, name: string): Promise<Buffer> {
  if (entry.isEncrypted()) {
    throw new InputError('This zip is protected by a password. Ask for a zip with no password.');
  }
  const content = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(content) !== entry.crc32) throw new Error(`${quoted(name)} is damaged`);
  return content;
}

async function unpacking<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError || error instanceof DOMException) throw error;
    throw new InputError(`This zip cannot be unpacked: ${messageOf(error).replace(/\.$/, '')}.`);
  }
}
