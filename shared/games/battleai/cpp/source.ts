import type { SourceFile } from '../../kit';

/** A file with enough read out of it to tell what part it plays. */
export interface Source extends SourceFile {
  /** The text at the same offsets, with comments, literals and `#if 0` blocks blanked out. */
  readonly code: string;
}

const notCode =
  /\/\/(?:\\\r?\n|[^\n])*|\/\*[^]*?\*\/|R"(\w*)\([^]*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.\w*|[^'\\\n])'/g;
const disabledBlock = /^[ \t]*#[ \t]*if[ \t]+0\b[^]*?^[ \t]*#[ \t]*(?:endif|else|elif)/gm;

export function readSource(file: SourceFile): Source {
  const blank = (text: string) => text.replace(/[^\n]/g, ' ');
  return { ...file, code: file.text.replace(notCode, blank).replace(disabledBlock, blank) };
}

export function isCompiled({ path }: SourceFile): boolean {
  return /\.(cpp|cc|cxx|c\+\+)$/i.test(path);
}

/** In lower case, because the course was taught on Windows, where case does not matter. */
export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).toLowerCase();
}

/** Where the name of its `main` function is, or -1. */
export function mainOffset({ code }: Source): number {
  return code.search(/(?<=\b(?:int|void)\s{1,20})(?:_t|w)?main\s*\(|^main\s*\(/m);
}
