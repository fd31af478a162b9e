import { join } from 'node:path';
import { findPrograms, installedParts, versionManagerFolders } from './find-programs';
import { askProgram, reported } from './probe';
import type { Runtime } from './runtime';

/** PHP prints its warnings to stdout by default, where they would be taken for a reply. */
const options = ['-d', 'display_errors=stderr', '-d', 'log_errors=0', '-d', 'short_open_tag=1'];

export const php: Runtime = {
  extensions: ['.php'],
  installHints: {
    linux: 'Install it with your package manager, such as: sudo apt install php-cli',
    darwin: 'Run: brew install php',
    win32: 'Install it from windows.php.net, or run: winget install PHP.PHP.8.4',
  },
  candidates: () =>
    findPrograms(
      ['php'],
      ['~/.phpenv/versions/*/bin', ...versionManagerFolders('php'), 'C:/php*', 'C:/xampp/php'],
    ),

  async probe(path) {
    const script = 'echo "\\nprogram = ", PHP_BINARY, "\\nversion = ", PHP_VERSION, "\\n";';
    const output = await askProgram({ program: path, args: ['-r', script] });
    const program = reported(output, 'program', 'PHP');
    return {
      program,
      parts: installedParts(program),
      version: `PHP ${reported(output, 'version', 'PHP')}`,
    };
  },

  async build({ toolchain, mainFile, run }) {
    await run({ program: toolchain.program, args: [...options, '-l', mainFile] });
    return mainFile;
  },

  sample: { path: 'sample.php', text: '<?php echo "ready";' },

  host({ toolchain, helpers, folder, entry }) {
    // Before version 8, PHP prints the #! line of a file that it includes.
    if (/^PHP [57]\./.test(toolchain.version)) return null;
    const args = [...options, join(helpers, 'hosts/host.php')];
    return { command: { program: toolchain.program, args }, entry: join(folder, entry) };
  },

  launch: ({ toolchain, folder, entry }) => ({
    program: toolchain.program,
    args: [...options, join(folder, entry)],
  }),
};
