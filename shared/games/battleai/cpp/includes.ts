import type { SourceFile } from '../../kit';
import { fileName, type Source } from './source';

const directive = /(#[ \t]*include[ \t]*)(["<])([^">\n]+)[">]/g;

/** Finds included files as Windows would, and wherever they have been moved since. */
export class Includes {
  /** Where two files have the same name, the earlier is preferred. */
  constructor(private readonly files: readonly SourceFile[]) {}

  /** The paths of the files that it includes. */
  of(file: Source): string[] {
    return Array.from(file.text.matchAll(directive))
      .filter(({ index }) => file.code[index] === '#')
      .flatMap(({ 2: opening, 3: name = '' }) => this.find(file.path, name, opening) ?? []);
  }

  /** Its text, with each include spelled so that any compiler finds it. No line moves. */
  repaired({ path, text }: SourceFile): string {
    return text.replace(directive, (_, start: string, opening: string, name: string) => {
      const target = this.find(path, name, opening);
      if (target !== undefined) return `${start}"${pathFrom(path, target)}"`;
      const slashed = withSlashes(name);
      if (opening === '"') return `${start}"${slashed}"`;
      // The standard headers and Boost's are all in lower case.
      return `${start}<${/^boost\/|^[^/]*$/i.test(slashed) ? slashed.toLowerCase() : slashed}>`;
    });
  }

  private find(includer: string, written: string, opening = '"'): string | undefined {
    const name = withSlashes(written).toLowerCase();
    // A bot's own "queue.h" or "Math.h" must not be taken for a library's.
    if (opening === '<' && !/^(\.\.\/)*(game|strategy)\//.test(name)) return undefined;
    const exact = resolve(includer.toLowerCase(), name);
    const paths = this.files.map(({ path }) => path);
    return (
      paths.find((path) => path.toLowerCase() === exact) ??
      paths.find((path) => `/${path.toLowerCase()}`.endsWith(`/${resolve('', name)}`)) ??
      paths.find((path) => fileName(path) === fileName(name) && path !== includer)
    );
  }
}

function withSlashes(name: string): string {
  return name.trim().replace(/[\\/]+/g, '/');
}

function resolve(includer: string, name: string): string {
  const parts = includer.split('/').slice(0, -1);
  for (const part of name.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

export function pathFrom(includer: string, target: string): string {
  const [from, to] = [includer.split('/').slice(0, -1), target.split('/')];
  while (from.length > 0 && from[0] === to[0]) {
    from.shift();
    to.shift();
  }
  return '../'.repeat(from.length) + to.join('/');
}
