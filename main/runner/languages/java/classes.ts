// Which classes a Java file declares and which it may use, each named as a path: `org/club/Plan`.
import { posix } from 'node:path';
import type { SourceFile } from '@shared/games/kit';
import { withoutComments } from '../project-files';
import { captures } from '../references';
import type { PackageUse } from '../runtime';
import { outlineJava } from './source';

const dottedName =
  /(?<![\p{L}\d_$])[\p{L}_$][\p{L}\d_$]*(?:\s*\.\s*(?:[\p{L}_$][\p{L}\d_$]*|\*))*/gu;
const partsOf = (name: string) => name.split('.').map((part) => part.trim());

/** Most of what it "uses" is no class at all. What counts is whether a file of that name exists. */
export function packageUse(text: string): PackageUse {
  const code = withoutComments(text);
  const [declared] = captures(code, /^\s*package\s+([^;]+);/g);
  const folders = declared ? partsOf(declared) : [];
  const names = [...new Set(code.match(dottedName))].map(partsOf);
  const inScope = [
    folders,
    ...names.filter((name) => name.at(-1) === '*').map((name) => name.slice(0, -1)),
  ];
  // An import of one class hides any other of its name.
  const hidden = captures(code, /\bimport\s+[\w$.]+\.([\w$]+)\s*;/g).concat(
    outlineJava(text).types,
  );
  const paths = names.flatMap((name) => [
    ...name.slice(1).map((_, index) => name.slice(0, index + 2)),
    ...(hidden.includes(name[0] ?? '')
      ? []
      : inScope.map((scope) => [...scope, ...name.slice(0, 1)])),
  ]);
  return { folders, uses: [...new Set(paths.map((parts) => parts.join('/')))] };
}

/**
 * The main file and the files whose classes it uses, directly or not. Of two files that declare one
 * class, as when each league has a folder, the nearer to the main file is taken.
 */
export function filesUsed(main: SourceFile, others: readonly SourceFile[]): SourceFile[] {
  const distance = ({ path }: SourceFile) =>
    posix.relative(posix.dirname(main.path), path).split('/').length;
  const classesOf = ({ text }: SourceFile) => {
    const { folders } = packageUse(text);
    return outlineJava(text).types.map((type) => [...folders, type].join('/'));
  };
  const isNamedAfter = ({ path }: SourceFile, name: string) =>
    Number(posix.basename(path, '.java') === posix.basename(name));
  const declarations = Map.groupBy(
    others
      .flatMap((file) => classesOf(file).map((name) => ({ name, file })))
      .toSorted(
        (one, other) =>
          distance(one.file) - distance(other.file) ||
          isNamedAfter(other.file, other.name) - isNamedAfter(one.file, one.name),
      ),
    ({ name }) => name,
  );

  const used = new Set<SourceFile>();
  const take = (file: SourceFile) => {
    used.add(file);
    for (const name of classesOf(file)) declarations.delete(name);
  };
  take(main);
  for (const { text } of used) {
    for (const name of packageUse(text).uses) {
      const [nearest] = declarations.get(name) ?? [];
      if (nearest) take(nearest.file);
    }
  }
  return [...used];
}

/** The first package that javac lacks, unless it is one of the bot's own or a misspelt class. */
export function foreignPackage(output: string, sources: readonly SourceFile[]): string | undefined {
  const stem = (folders: readonly string[]) => folders.slice(0, 2).join('.');
  const own = new Set(sources.map(({ text }) => stem(packageUse(text).folders)));
  return captures(output, /package ([\w.]+) does not exist\s+import /g).find(
    (name) => !own.has(stem(partsOf(name))) && !name.startsWith('java.'),
  );
}
