import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '@shared/input-error';
import { limits, megabyte } from '@shared/limits';
import { decodeText, notPlainText } from '@main/files/decode-text';
import { causeOf } from '@main/files/file-errors';
import { isFile } from '@main/runner/languages/find-programs';
import { type Line, tokenize } from './tokens';

const standardHeaders = `assert complex ctype errno fcntl fenv float inttypes iso646 limits locale
  malloc math memory poll pthread sched setjmp signal stdalign stdarg stdatomic stdbool stddef stdint
  stdio stdlib stdnoreturn string strings tgmath threads time uchar unistd wchar wctype windows omp
  conio`.split(/\s+/);
const skippedFolders = /^(\.|node_modules$|CMakeFiles$|cmake-build-|build$)/;

/** Whether every compiler, or every compiler of some system, brings a header of this name. */
export function isSystemHeader(name: string): boolean {
  return (
    /^[a-z_]+$|^(sys|bits|ext|boost)\/|intrin\.h$/.test(name) ||
    standardHeaders.some((header) => name === `${header}.h`)
  );
}

/** The files around a bot's main file. Paths are absolute, with links resolved. */
export class Project {
  readonly mainFile: string;
  private readonly root: string;
  /** Everything under the main file's folder, nearest first. */
  readonly files: readonly string[];
  private readonly includeFolders: readonly string[];
  private readonly read = new Map<string, Line[]>();

  constructor(
    private readonly givenPath: string,
    includeFolders: readonly string[],
  ) {
    this.mainFile = realpathSync(givenPath);
    this.root = dirname(this.mainFile);
    this.files = listFiles(this.root);
    this.includeFolders = [...includeFolders, this.root, join(this.root, '../include')];
  }

  /** As the user would write it. */
  nameOf(path: string): string {
    return join(dirname(this.givenPath), relative(this.root, path));
  }

  linesOf(path: string): Line[] {
    const lines = this.read.get(path) ?? tokenize(this.textOf(path), this.nameOf(path));
    this.read.set(path, lines);
    return lines;
  }

  /** The bot's own file for a header name, with its quotes or angle brackets, if it has one. */
  find(header: string, includer: string): string | null {
    const name = header.slice(1, -1).replace(/\\+/g, '/');
    const isQuoted = header.startsWith('"');
    const beside = isQuoted ? [dirname(includer)] : [];
    const isSystem = isSystemHeader(name);
    const paths = [...beside, ...(isSystem && !isQuoted ? [] : this.includeFolders)].map((folder) =>
      resolve(folder, name),
    );
    const found = paths.find(isFile) ?? (isSystem ? undefined : this.search(name, paths));
    return found === undefined ? null : realpathSync(found);
  }

  /** The sources that might be linked with the bot: those nearby, and those beside its headers. */
  sourcesNear(headers: Iterable<string>, extensions: readonly string[]): string[] {
    const twins = [...headers].flatMap((header) =>
      extensions.map((ending) => join(dirname(header), basename(header, extname(header)) + ending)),
    );
    const nearby = this.files.filter((path) => extensions.includes(extname(path).toLowerCase()));
    return [...new Set([...nearby, ...twins.filter(isFile)].map((path) => realpathSync(path)))];
  }

  /** In any folder, as a project file would have arranged, and in any case, as on Windows. */
  private search(name: string, tried: readonly string[]): string | undefined {
    const ending = join(sep, name).toLowerCase();
    const lowered = tried.map((path) => path.toLowerCase());
    return (
      this.files.find((path) => lowered.includes(path.toLowerCase())) ??
      this.files.find((path) => path.toLowerCase().endsWith(ending))
    );
  }

  private textOf(path: string): string {
    try {
      if (statSync(path).size > limits.entryBytes) {
        throw new InputError(
          `The file is larger than the limit of ${limits.entryBytes / megabyte} MB.`,
        );
      }
      const text = decodeText(readFileSync(path));
      if (text.includes('\0')) throw new InputError(notPlainText);
      return text;
    } catch (error) {
      throw new InputError(`${this.nameOf(path)}: ${causeOf(error)}`);
    }
  }
}

/** Stops at the size of the largest bot, as the main file may sit in a home folder. */
function listFiles(root: string): string[] {
  const files: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    if (files.length + folders.length > limits.entryFiles) break;
    for (const item of itemsIn(folder)) {
      const path = join(folder, item.name);
      if (skippedFolders.test(item.name)) continue;
      if (item.isDirectory()) folders.push(path);
      else if (isFile(path)) files.push(path);
    }
  }
  return files;
}

function itemsIn(folder: string) {
  try {
    const items = readdirSync(folder, { withFileTypes: true });
    return items.sort((first, second) => (first.name < second.name ? -1 : 1));
  } catch {
    // A folder that cannot be read holds nothing of the bot's.
    return [];
  }
}
