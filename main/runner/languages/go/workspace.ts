import { writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { SourceFile } from '@shared/games/kit';
import { nearestAbove, readFiles } from '../project-files';
import { captures } from '../references';
import type { BuildContext } from '../runtime';

interface Module {
  readonly folder: string;
  readonly name: string;
  /** The 22 of Go 1.22. */
  readonly minor: number;
}

export function importsOf(text: string): string[] {
  const lists = captures(text, /^import\s*\(([^)]*)|^import\b(.*)/gm).join('\n');
  return captures(lists.replace(/\/\/.*/g, ''), /"([^"\n]+)"/g);
}

/**
 * Makes every module that was handed in, vendored ones too, part of one workspace. Each `go.mod`
 * keeps only its name and a version that this Go has, so nothing asks for a download.
 */
export async function layOutWorkspace(context: BuildContext, sources: readonly SourceFile[]) {
  const { folder, toolchain, mainFile } = context;
  const installed = Number(/1\.(\d+)/.exec(toolchain.version)?.[1]);
  const files = await readFiles(context, /\/go\.mod$/);
  const nearest = nearestAbove(files, mainFile);
  const declared = [...nearest, ...files].map(({ path, text }) => ({
    folder: posix.dirname(path),
    name: /^[ \t]*module\s+"?([^\s"]+)/m.exec(text)?.[1] ?? 'bot',
    minor: Math.min(Number(/^go\s+1\.(\d+)/m.exec(text)?.[1] ?? installed), installed),
  }));
  const found = [
    ...(nearest.length > 0 ? [] : [{ ...unnamedModule(sources, mainFile), minor: installed }]),
    ...declared,
    ...sources.flatMap(({ path }) => {
      const name = /^.*\/vendor\/(.+)\/[^/]+$/.exec(path)?.[1];
      return name ? [{ folder: posix.dirname(path), name, minor: installed }] : [];
    }),
  ];

  // Copies of one project share a name. The bot's own is first.
  const modules: Module[] = [];
  for (const module of found) {
    const isNew = modules.every(
      (other) => other.name !== module.name && other.folder !== module.folder,
    );
    if (isNew) modules.push(module);
  }
  for (const { folder: home, name, minor } of modules) {
    await writeFile(
      join(folder, home, 'go.mod'),
      `module ${JSON.stringify(name)}\n\ngo 1.${minor}\n`,
    );
  }
  const uses = modules.map((module) => `use ${JSON.stringify(`./${module.folder}`)}\n`);
  await writeFile(join(folder, 'go.work'), `go 1.${installed}\n\n${uses.join('')}`);
}

/** With no `go.mod`, an import that ends in one of the bot's own folders gives the module's name. */
function unnamedModule(sources: readonly SourceFile[], mainFile: string) {
  const own = sources.filter(({ path }) => !path.includes('/vendor/'));
  const folders = new Set(own.map(({ path }) => posix.dirname(path)));
  const imports = own
    .flatMap(({ text }) => importsOf(text))
    .filter((path) => !isStandard.test(path));
  for (let root = posix.dirname(mainFile); root !== '.'; root = posix.dirname(root)) {
    for (const path of imports) {
      const steps = path.split('/');
      const cut = steps.findIndex(
        (_, index) => index > 0 && folders.has([root, ...steps.slice(index)].join('/')),
      );
      if (cut > 0) return { folder: root, name: steps.slice(0, cut).join('/') };
    }
  }
  return { folder: 'source', name: 'bot' };
}

/** So that `container/heap` is not taken for a folder of the bot's that is called `heap`. */
export const isStandard =
  /^(container|crypto|encoding|hash|image|io|log|math|net|os|path|runtime|sync|text|unicode)\/|^[^/]*$/;
