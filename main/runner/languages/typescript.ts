import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fenceOffModules, javascript, nodeEnvironment } from './javascript';
import type { Runtime } from './runtime';

/** Types are removed, not checked: a bot that ran on its contest's site runs here. */
export const typescript: Runtime = {
  ...javascript,
  id: 'typescript',
  name: 'TypeScript',
  extensions: ['.ts', '.cts', '.mts'],
  notCode: /\.d\.ts$/i,
  telltale: {
    pattern: /\b(let|const) \w+ *: *\w|\w: (number|string|boolean)\b|^interface \w+ \{/m,
    weight: 30,
    fileName: 'bot.ts',
  },
  family: javascript.id,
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

  highlighting: 'TypeScript',
  debugger: {
    ...javascript.debugger,
    compile: (args) => args,
    helpers: ['compile-typescript.cjs'],
  },
};
