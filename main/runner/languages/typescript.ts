import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fenceOffModules, javascript, nodeEnvironment } from './javascript';
import type { Runtime } from './runtime';

const extensions = ['.ts', '.cts', '.mts'];

/** Types are removed, not checked: a bot that ran on its contest's site runs here. */
export const typescript: Runtime = {
  ...javascript,
  extensions,
  sample: { path: 'sample.ts', text: 'console.log("ready" as string)' },

  async build(context) {
    const { toolchain, helpers, files, mainFile, run } = context;
    const sucrase = createRequire(import.meta.url).resolve('sucrase');
    const sources = files.filter((file) => /(?<!\.d)\.[cm]?ts$/.test(file));
    await fenceOffModules(context);
    await run({
      program: toolchain.program,
      args: ['--no-warnings', join(helpers, 'compile-typescript.cjs'), sucrase, ...sources],
      env: nodeEnvironment,
      // Sucrase and its dependencies, which a packaged app keeps in its archive.
      reads: [/^.*?(\.asar|node_modules)/.exec(sucrase)?.[0] ?? sucrase],
    });
    return `${mainFile}.cjs`;
  },
};
