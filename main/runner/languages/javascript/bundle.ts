import { copyFile, writeFile } from 'node:fs/promises';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { namingPackage, readFiles, splitMain } from '../project-files';
import type { BuildContext } from '../runtime';
import { requestsOf, runsOnNode, scriptsBeside } from './modules';
import { readTsconfig } from './tsconfig';

/** Electron behaves as plain Node with this set. Node itself ignores it. */
export const nodeEnvironment = { ELECTRON_RUN_AS_NODE: '1' };
export const bundleFile = 'bundle.js';
/** In Node's words, which the bundler uses too. */
export const missingPackage =
  /Cannot find (?:module|package) '((?:@[\w.-]+\/)?\w[\w.-]{0,80})(?:\/[^'\n]*)?'/;

/** Returns the file to launch: the bot's own if Node can run that, or else a bundle. */
export async function checkOrBundle(context: BuildContext): Promise<string> {
  const { toolchain, kit, helpers, folder, files, mainFile, run } = context;
  const node = { program: toolchain.program, env: nodeEnvironment };
  // Stops Node from taking the bot's module type from some package.json further up.
  await writeFile(join(folder, 'package.json'), '{}');
  // The launch looks for a kit's globals here, wherever the main file lies.
  if (kit.preload) {
    await copyFile(join(folder, dirname(mainFile), kit.preload), join(folder, kit.preload));
  }

  // A script with a #! line may have no extension.
  const wanted = files.filter((path) => path === mainFile || /\.([cm]?[jt]s|json)$/.test(path));
  const sources = await readFiles({ ...context, files: wanted }, /./);
  const { main } = splitMain(sources, mainFile);
  const tsconfig = readTsconfig(sources, mainFile);
  if (runsOnNode(main, sources, tsconfig.compilerOptions.baseUrl !== undefined)) {
    await run({ ...node, args: ['--check', mainFile] });
    return mainFile;
  }

  const plan = {
    ...tsconfig,
    mainFile,
    files,
    scripts: scriptsBeside(main, sources).map(({ path }) => path),
    // Bundling refuses a few things that would otherwise fail only if they were reached.
    hasImports:
      !requestsOf(main.text).every(isBuiltin) || tsconfig.compilerOptions.baseUrl !== undefined,
    // Keeping the names of classes and functions slows each one's making.
    readsNames: sources.some(({ text }) => /\b(constructor|[A-Z]\w*)\.name\b/.test(text)),
  };
  await writeFile(join(folder, 'bundle.json'), JSON.stringify(plan));
  const esbuild = findEsbuild();
  await run({
    ...node,
    args: [join(helpers, 'bundler/bundle.cjs'), esbuild.main],
    reads: esbuild.packages,
  }).catch(namingPackage((output) => missingPackage.exec(output)?.[1]));
  return bundleFile;
}

/** No program can be started from inside an asar archive, so a packaged app keeps these beside it. */
function findEsbuild() {
  const unpacked = (path: string) => path.replace(/\.asar(?=[\\/]node_modules)/, '.asar.unpacked');
  const main = createRequire(import.meta.url).resolve('esbuild');
  const packages = ['esbuild', `@esbuild/${process.platform}-${process.arch}`].map((name) =>
    unpacked(dirname(createRequire(main).resolve(`${name}/package.json`))),
  );
  return { main: unpacked(main), packages };
}
