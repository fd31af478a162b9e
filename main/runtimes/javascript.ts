import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { askProgram, reported } from './probe';
import type { Runtime } from './runtime';

/** Electron behaves as plain Node with this set. Node itself ignores it. */
const env = { ELECTRON_RUN_AS_NODE: '1' };
const builtIn = 'Ringside has its own Node.js, so there is nothing to install.';

export const javascript: Runtime = {
  extensions: ['.js', '.cjs', '.mjs'],
  installHints: { linux: builtIn, darwin: builtIn, win32: builtIn },
  candidates: () => [process.execPath],

  async probe(path) {
    const script =
      'console.log(`program = ${process.execPath}\\nversion = ${process.versions.node}`)';
    const output = await askProgram({ program: path, args: ['-e', script], env });
    return {
      program: reported(output, 'program', 'Node.js'),
      version: `Node.js ${reported(output, 'version', 'Node.js')}`,
    };
  },

  async build({ toolchain, folder, mainFile, run }) {
    // Stops Node from taking its module type from some package.json further up.
    await writeFile(join(folder, 'package.json'), '{}');
    await run({ program: toolchain.program, args: ['--check', mainFile], env });
    return mainFile;
  },

  launch: ({ toolchain, folder, entry }) => ({
    program: toolchain.program,
    args: [join(folder, entry)],
    env,
  }),
};
