// Parts for a `Runtime.build` that must pick the bot's files out of a whole project.
import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { SourceFile } from '@shared/games/kit';
import { decodeText } from '@main/files/decode-text';
import { needsPackage } from './remedies';
import { type BuildContext, BuildFailure } from './runtime';

const stringsAndComments =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?"""|@\$?"(?:[^"]|"")*"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** For languages that write them as C does. Each string becomes an empty one. */
export function withoutComments(text: string): string {
  return text.replace(stringsAndComments, (found) => (found.startsWith('/') ? ' ' : '""'));
}

export async function readFiles(
  { folder, files }: BuildContext,
  names: RegExp,
): Promise<SourceFile[]> {
  const read: SourceFile[] = [];
  for (const path of files.filter((file) => names.test(file))) {
    read.push({ path, text: decodeText(await readFile(join(folder, path))) });
  }
  return read;
}

/** The file that was chosen to start the bot, and the rest. */
export function splitMain(sources: readonly SourceFile[], mainFile: string) {
  const main = sources.find(({ path }) => path === mainFile);
  if (!main) throw new BuildFailure(`${posix.basename(mainFile)} is not a file of this language.`);
  return { main, others: sources.filter((file) => file !== main) };
}

/** Of files such as `go.mod`, those in the closest folder that holds `path`. */
export function nearestAbove(markers: readonly SourceFile[], path: string): SourceFile[] {
  const folderOf = (marker: SourceFile) => `${posix.dirname(marker.path)}/`;
  const above = markers.filter((marker) => path.startsWith(folderOf(marker)));
  const longest = Math.max(...above.map((marker) => folderOf(marker).length));
  return above.filter((marker) => folderOf(marker).length === longest);
}

/**
 * The main file, and each file that declares a name which is used and not yet declared. That leaves
 * out abandoned code, and the parts of a main file that was made by joining them.
 */
export function usedFrom(
  main: SourceFile,
  others: readonly SourceFile[],
  declaredIn: (code: string) => string[],
): SourceFile[] {
  const declarations = others.flatMap((file) =>
    declaredIn(withoutComments(file.text)).map((name) => ({ name, file })),
  );
  const byName = Map.groupBy(declarations, ({ name }) => name);
  const used = new Set([main]);
  for (const { text } of used) {
    for (const name of declaredIn(withoutComments(text))) byName.delete(name);
    // In the whole text, as a string can hold code.
    for (const [word] of text.matchAll(/[\p{L}\d_]+/gu)) {
      for (const { file } of byName.get(word) ?? []) used.add(file);
    }
  }
  return [...used];
}

/** The paths of each choice of files, without the choices that repeat an earlier one. */
export function distinctChoices(...choices: (readonly SourceFile[])[]): string[][] {
  const lists = choices.map((files) => files.map(({ path }) => path).toSorted());
  return [...new Map(lists.map((paths) => [paths.join('\n'), paths])).values()];
}

/** For `catch`. A failure that `find` traces to a missing package says so, and no more. */
export function namingPackage(find: (output: string) => string | undefined) {
  return (error: unknown): never => {
    const name = error instanceof BuildFailure ? find(error.output) : undefined;
    if (!name || !(error instanceof BuildFailure)) throw error;
    throw new BuildFailure(needsPackage(name), error.output);
  };
}

/** The text of a line that a compiler names, by the path that its author knows. */
export function lineAt(sources: readonly SourceFile[], path: string, line: string): string {
  const name = path.replaceAll('\\', '/');
  const file = sources.find((each) => each.path === name || each.path === `source/${name}`);
  return file?.text.split('\n')[Number(line) - 1] ?? '';
}
