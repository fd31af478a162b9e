import { posix } from 'node:path';
import type { SourceFile } from '@shared/games/kit';
import { captures } from '../references';

/** The arguments of `start`, in resources/runtimes/start-package.py. */
type Start = [mainFile: string, folders: string[], packageName: string, outerName: string];

const top = 'source';
const relativeImport = /^[ \t]*from[ \t]+(\.+)/gm;

/** Each module that a file may be importing, in parts: `from a.b import c` gives `a`, `b`, `c`. */
function importsOf(text: string): string[][] {
  const from = text.matchAll(/^[ \t]*from[ \t]+(\w[\w.]*)[ \t]+import[\s(]+(\w*)/gm);
  const plain = captures(text, /^[ \t]*import[ \t]+([^#;\n]+)/gm).flatMap((list) =>
    list.split(','),
  );
  return [...Array.from(from, ([, module, name]) => `${module}.${name}`), ...plain].map((name) =>
    name
      .trim()
      .replace(/\s[^]*/, '')
      .split('.'),
  );
}

/**
 * How to start a main file that was written to be run from a folder above its own, or as a module
 * of a package. Null if it runs as a plain script.
 */
export function startOf(main: SourceFile, files: readonly SourceFile[]): Start | null {
  const holds = (folder: string, name = '') =>
    files.some(
      ({ path }) => path === `${folder}/${name}.py` || path.startsWith(`${folder}/${name}/`),
    );
  const folder = posix.dirname(main.path);
  const parts = folder.split('/');
  const above = parts
    .slice(1)
    .map((_, index) => parts.slice(0, index + 1).join('/'))
    .reverse();
  const beneath = files.filter(({ path }) => path.startsWith(`${folder}/`));

  // A file never means itself: beside `bot.py`, `import bot.plan` is the package that holds both.
  const unmet = beneath
    .flatMap(({ text }) => importsOf(text))
    .filter(
      ([name = '', inner]) =>
        !holds(folder, name) || (`${folder}/${name}.py` === main.path && inner),
    );
  const roots = above.filter((root) => unmet.some(([name]) => holds(root, name)));
  const isStandard = (name: string) => standardPackages.test(name);
  const [lostName = ''] =
    unmet.find(
      ([name = '', inner]) =>
        holds(top, inner) && !isStandard(name) && !above.some((root) => holds(root, name)),
    ) ?? [];

  // Each dot of a relative import climbs one folder, and so does each `__init__.py`.
  let depth = Math.max(0, ...captures(main.text, relativeImport).map((dots) => dots.length));
  const isPackage = (names: string[]) => holds(names.join('/'), '__init__');
  if (depth > 0) while (depth < parts.length && isPackage(parts.slice(0, -depth))) depth++;
  if (depth === 0 && roots.length === 0 && !lostName) return null;

  const isOutermost = depth >= parts.length;
  const outerName = lostName || (isOutermost ? 'bot_package' : '');
  const names = isOutermost ? [outerName, ...parts.slice(1)] : parts.slice(parts.length - depth);
  const packageRoot = depth > 0 && !isOutermost ? [parts.slice(0, -depth).join('/')] : [];
  // As a module it does not see its neighbours first, or `bot/bot.py` would hide the package `bot`.
  const isModule = depth > 0 || roots.some((root) => holds(folder, parts[root.split('/').length]));
  const folders = isModule ? [...packageRoot, ...roots, folder] : [folder, ...roots];
  return [main.path, [...new Set(folders)], names.join('.'), outerName];
}

/** Those with members that a bot's file could well be named after, as in `from os import path`. */
const standardPackages =
  /^(os|sys|math|random|time|collections|typing|enum|itertools|functools|dataclasses|copy|heapq|queue|json|datetime|operator|abc|re|numpy|scipy|pandas|unittest|logging)$/;
