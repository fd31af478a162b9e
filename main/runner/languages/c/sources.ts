import { copyFile, readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { SourceFile } from '@shared/games/kit';
import { suitsAllTools } from '@main/files/ascii-paths';
import type { BuildContext } from '../runtime';

export const definesMain = /^[ \t]*(?:(?:int|signed|void|auto|int32_t)\s+)?main\s*\(/m;

/** Windows compilers accept backslashes in include paths. No others do. */
export function withForwardSlashes(text: string): string {
  return text.replace(/^[ \t]*#[ \t]*include[ \t]*["<][^">\n]*/gm, (line) =>
    line.replace(/\\+/g, '/'),
  );
}

const usesTestFramework =
  /^[ \t]*#[ \t]*include[ \t]*["<](?:[^">\n]*\/)?(?:(?:gtest|gmock|catch2|boost\/test|cppunit|criterion|CUnit)\/|(?:gtest|catch|doctest|CppUnitTest|cmocka)\.h)/m;

/**
 * Ways to choose the files to compile, widest first: all that could be part of the bot, then those
 * that lie with its headers, then those named after its headers. The narrower ones leave out tools
 * and abandoned attempts. None has a test, another program, or a file that another includes.
 */
export async function translationUnits(
  { folder, files, mainFile }: BuildContext,
  extensions: readonly string[],
): Promise<string[][]> {
  const read = async (path: string) => ({ path, text: await readFile(join(folder, path), 'utf8') });
  const all = await Promise.all(files.filter((path) => /\.[ch][a-z+]*$/.test(path)).map(read));
  const sources = all.filter(
    ({ path, text }) => path === mainFile || !usesTestFramework.test(text),
  );
  const units = sources.filter(
    ({ path, text }) => extensions.includes(posix.extname(path)) && !definesMain.test(text),
  );
  const main = sources.filter(({ path }) => path === mainFile);
  const byName = Map.groupBy(sources, ({ path }) => posix.basename(path));
  const byStem = Map.groupBy(units, ({ path }) => posix.parse(path).name);

  const named = new Set(main);
  for (const file of named) {
    for (const path of includesOf(file)) {
      const meant = posix.join(posix.dirname(file.path), path);
      const header = nearest(byName.get(posix.basename(path)), meant);
      if (!header) continue;
      named.add(header);
      const otherHalf = nearest(byStem.get(posix.parse(path).name), header.path);
      if (otherHalf) named.add(otherHalf);
    }
  }
  const folders = new Set([...named].map(({ path }) => posix.dirname(path)));
  const beside = units.filter(({ path }) => folders.has(posix.dirname(path)));

  const choices = [sources, [...named, ...beside], [...named]].map((choice) => {
    const chosen = new Set(choice);
    const included = new Set(choice.flatMap(includesOf).map((path) => posix.basename(path)));
    const others = units
      .filter((file) => chosen.has(file) && !included.has(posix.basename(file.path)))
      .map(({ path }) => path);
    return [...new Set([mainFile, ...others])];
  });
  return [...new Map(choices.map((paths) => [paths.join('\n'), paths])).values()];
}

function includesOf({ text }: SourceFile): string[] {
  const lines = text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"(.+?)"/gm);
  return Array.from(lines, ([, path = '']) => path);
}

/** Each attempt at a bot may have a folder, and a `plan.h`, of its own. */
function nearest(files: readonly SourceFile[] | undefined, path: string): SourceFile | undefined {
  const folder = posix.dirname(path);
  const stepsTo = (file: SourceFile) => stepsBetween(folder, posix.dirname(file.path));
  return files?.toSorted((one, other) => stepsTo(one) - stepsTo(other))[0];
}

function stepsBetween(from: string, to: string): number {
  return posix.relative(from, to).split('/').filter(Boolean).length;
}

/** Every folder that holds a header, as a project file would have listed them. Nearest first. */
export function headerFolders({ files, mainFile }: BuildContext): string[] {
  const headers = files.filter((path) => /\.h[a-z+]*$/.test(path));
  const stepsTo = (folder: string) => stepsBetween(posix.dirname(mainFile), folder);
  return [...new Set(headers.map((path) => posix.dirname(path)))].sort(
    (one, other) => stepsTo(one) - stepsTo(other),
  );
}

/** A file whose name MinGW could not be given is compiled from a copy beside it. */
export function underUsableNames(
  { folder }: BuildContext,
  units: readonly string[],
): Promise<string[]> {
  return Promise.all(
    units.map(async (path, index) => {
      if (suitsAllTools(path)) return path;
      const copy = `${posix.dirname(path)}/renamed-${index}${posix.extname(path)}`;
      await copyFile(join(folder, path), join(folder, copy));
      return copy;
    }),
  );
}
