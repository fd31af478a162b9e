import { open, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { damaged, notATournament } from '@shared/exports/tournament-file/manifest';
import { InputError } from '@shared/input-error';
import { checkFileSize, checkMemberCount } from './file-limits';

const zipSignature = 'PK';

/** The zip around a tournament. Members are read by name, into memory, and never onto disk. */
export class Archive {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: ReadonlyMap<string, Entry>,
  ) {}

  static async open(path: string): Promise<Archive> {
    if (!(await stat(path)).isFile()) throw new InputError('This path is not a file.');
    if (!(await beginsAsZip(path))) throw notATournament();
    let zip: ZipFile | undefined;
    try {
      zip = await openPromise(path, { autoClose: false });
      checkMemberCount(zip.entryCount);
      const entries = new Map<string, Entry>();
      let bytes = 0;
      for await (const entry of zip.eachEntry()) {
        // yauzl stops unpacking at the declared size, so it can be relied on.
        checkFileSize((bytes += entry.uncompressedSize));
        entries.set(entry.fileName, entry);
      }
      return new Archive(zip, entries);
    } catch (error) {
      zip?.close();
      throw error instanceof InputError
        ? error
        : damaged('it was cut short, or cannot be unpacked');
    }
  }

  /** Null for a member that is not there. */
  sizeOf(name: string): number | null {
    return this.entries.get(name)?.uncompressedSize ?? null;
  }

  async read(name: string): Promise<Buffer> {
    const entry = this.entries.get(name);
    if (!entry) throw damaged(`${name} is missing`);
    const content = await this.zip
      .openReadStreamPromise(entry)
      .then(buffer)
      .catch(() => null);
    if (!content || crc32(content) !== entry.crc32) throw damaged(`${name} cannot be unpacked`);
    return content;
  }

  close(): void {
    this.zip.close();
  }
}

async function beginsAsZip(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer: start } = await file.read(Buffer.alloc(zipSignature.length));
    return start.toString('latin1') === zipSignature;
  } finally {
    await file.close();
  }
}
