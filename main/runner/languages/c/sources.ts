import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { BuildContext } from '../runtime';

export const definesMain = /^[ \t]*(?:(?:int|signed|void|auto|int32_t)\s+)?main\s*\(/m;

/** Windows compilers accept backslashes in include paths. No others do. */
export function withForwardSlashes(text: string): string {
  return text.replace(/^[ \t]*#[ \t]*include[ \t]*["<][^">\n]*/gm, (line) =>
    line.replace(/\\+/g, '/'),
  );
}

/** The files to compile: not those that another includes, nor other programs in the same folder. */
export async function translationUnits(
  { folder, files, mainFile }: BuildContext,
  extensions: readonly string[],
): Promise<string[]> {
  const read = async (path: string) => ({ path, text: await readFile(join(folder, path), 'utf8') });
  const sources = await Promise.all(files.filter((path) => /\.[ch][a-z+]*$/.test(path)).map(read));
  const included = new Set(
    sources.flatMap(({ text }) =>
      Array.from(text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"(.+?)"/gm), ([, path = '']) =>
        posix.basename(path),
      ),
    ),
  );
  const others = sources.filter(
    ({ path, text }) =>
      path !== mainFile &&
      extensions.includes(posix.extname(path)) &&
      !included.has(posix.basename(path)) &&
      !definesMain.test(text),
  );
  return [mainFile, ...others.map(({ path }) => path)];
}

/** Every folder that holds a header, as a project file would have listed them. */
export function headerFolders({ files }: BuildContext): string[] {
  return [
    ...new Set(files.filter((path) => /\.h[a-z+]*$/.test(path)).map((path) => posix.dirname(path))),
  ];
}
