import { join } from 'node:path';
import { hashComments, slashComments } from '@shared/grading/tokens';
import { withOptions } from './debuggers';
import { findPrograms, installedParts, versionManagerFolders } from './find-programs';
import { askProgram, reported } from './probe';
import { readFiles } from './project-files';
import { captures, firstStep } from './references';
import { missing, needsPackage, type Remedy } from './remedies';
import { type BuildContext, BuildFailure, type Runtime } from './runtime';

/** PHP prints its warnings to stdout by default, where they would be taken for a reply. */
const options = ['-d', 'display_errors=stderr', '-d', 'log_errors=0', '-d', 'short_open_tag=1'];

// prettier-ignore
const remedies: readonly Remedy[] = [
  [/undefined function (\w+)/, '$1() is misspelt, or belongs to an extension that is not loaded.'],
  [/Failed opening required '.*vendor.autoload\.php/, 'The bot needs the vendor folder that Composer makes. Hand that folder in too.'],
  [/Failed opening required '([^'\n]{1,80})'/, missing('The file $1')],
];

export const php: Runtime = {
  id: 'php',
  name: 'PHP',
  extensions: ['.php'],
  interpreter: /\bphp/,
  telltale: { pattern: /^<\?php/m, weight: 80, fileName: 'bot.php' },
  references: (text) =>
    captures(text, /\b(?:require|include)(?:_once)?\b[^'";\n]{0,40}['"]([^'"\n]+)/g).map(firstStep),

  installHints: {
    linux: 'Install PHP with your package manager, such as: sudo apt install php-cli',
    darwin: 'Run: brew install php',
    win32: 'Install PHP from windows.php.net, or run: winget install PHP.PHP.8.4',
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

  async build(context) {
    const { toolchain, mainFile, run } = context;
    await requireComposerPackages(context);
    await run({ program: toolchain.program, args: [...options, '-l', mainFile] });
    return mainFile;
  },

  sample: { path: 'sample.php', text: '<?php echo "ready";' },

  host({ toolchain, helpers, folder, entry }) {
    // Before version 8, PHP prints the #! line of a file that it includes.
    if (/^PHP [57]\./.test(toolchain.version)) return null;
    const args = [...options, join(helpers, 'hosts/host.php')];
    return {
      command: { program: toolchain.program, args },
      entry: join(folder, entry),
      frames: /^#\d+ .*[\\/]hosts[\\/]host\.php\(.*\n/gm,
    };
  },

  launch: ({ toolchain, folder, entry }) => ({
    program: toolchain.program,
    args: [...options, join(folder, entry)],
  }),

  highlighting: 'PHP',
  syntax: { ignored: [slashComments, hashComments] },
  remedies,
  debugger: {
    launch: withOptions('-d', 'xdebug.mode=debug', '-d', 'xdebug.start_with_request=yes'),
    advice: 'Install Xdebug, and make your editor listen on port 9003 first.',
  },
};

/** PHP itself would name only the missing autoloader, and not the package that it was to load. */
async function requireComposerPackages(context: BuildContext): Promise<void> {
  if (context.files.some((path) => path.endsWith('/vendor/autoload.php'))) return;
  const files = await readFiles(context, /\.php$|\/composer\.json$/);
  const textOf = (ending: string) => files.find(({ path }) => path.endsWith(ending))?.text ?? '';
  const name = /"require"\s*:\s*\{[^}]*?"([\w.-]+\/[\w.-]+)"/.exec(textOf('/composer.json'))?.[1];
  if (name && /^require.*vendor\/autoload\.php/m.test(textOf(context.mainFile))) {
    throw new BuildFailure(needsPackage(name));
  }
}
