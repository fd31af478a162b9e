import { dirname, join } from 'node:path';
import { slashComments } from '@shared/grading/tokens';
import { withOptions } from '../debuggers';
import { findPrograms, installedParts } from '../find-programs';
import { askProgram, reported } from '../probe';
import { captures, firstStep } from '../references';
import type { Remedy } from '../remedies';
import type { Build, Command, Runtime } from '../runtime';
import { bundleFile, checkOrBundle, missingPackage, nodeEnvironment } from './bundle';
import { sharedNames } from './modules';

export { nodeEnvironment };

const builtIn = 'Ringside has its own Node.js, so there is nothing to install.';

const describeSelf = `console.log([
  'program = ' + process.execPath,
  'version = ' + process.versions.node,
  'electron = ' + ('electron' in process.versions),
].join('\\n'))`;

// prettier-ignore
const remedies: readonly Remedy[] = [
  [/Cannot find module '(\.[^'\n]{0,80})'/, 'The file $1 is not among the bot’s files. Hand in the whole project, as a folder or a zip.'],
  [/No matching export in .* for import "(.+)"/, 'The bot imports $1 from a file that does not export it.'],
  [/ error: (?:Expected|Unexpected|Unterminated|Syntax error)/, 'Fix the syntax at the line that the error names.'],
  [/ReferenceError: (?:readline|print|printErr) is not defined/, 'This game gives bots no readline() or print(). Read the input as its rules say, and print with console.log.'],
  [/ReferenceError: ([\w$]+) is not defined/, 'The name $1 is misspelt, or is never declared or imported.'],
];

export const javascript: Runtime = {
  id: 'javascript',
  name: 'JavaScript',
  extensions: ['.js', '.cjs', '.mjs'],
  interpreter: /\bnode\b/,
  telltale: {
    pattern: /\bconsole\.log\(|\brequire\(|\bprocess\.std|^[ \t]*(const|let|var|function) /m,
    weight: 20,
    fileName: 'bot.js',
  },
  projectFiles: /^package\.json$/i,
  references: (text) =>
    captures(
      text,
      /\b(?:require|import|from)[ (]{0,3}['"`](\.\/[^'"`\n]+)|<reference +path *= *['"]([^'"\n]+)/g,
    ).map(firstStep),
  sharedNames,

  installHints: { linux: builtIn, darwin: builtIn, win32: builtIn },
  candidates: () => [process.execPath],

  async probe(path) {
    const output = await askProgram({
      program: path,
      args: ['-e', describeSelf],
      env: nodeEnvironment,
    });
    const program = reported(output, 'program', 'Node.js');
    const isElectron = reported(output, 'electron', 'Node.js') === 'true';
    return {
      program,
      version: `Node.js ${reported(output, 'version', 'Node.js')}`,
      parts: isElectron ? [electronFolder(program)] : installedParts(program),
    };
  },

  build: checkOrBundle,
  missingPackage,
  sample: { path: 'sample.js', text: 'console.log("ready")' },

  host(build) {
    const { kit, helpers, folder, entry } = build;
    if (kit.preload) return null;
    return {
      command: onNode(build, [join(helpers, 'hosts/node/host.cjs')]),
      entry: join(folder, entry),
      frames: /^ +at (?:.*[ (])?(?:ringside:|node:|.*[\\/]hosts[\\/]node[\\/]).*\n/gm,
    };
  },

  launch(build) {
    const { kit, folder, entry } = build;
    const preload = kit.preload ? ['--require', join(folder, kit.preload)] : [];
    return onNode(build, [...preload, join(folder, entry)]);
  },

  highlighting: 'JavaScript',
  syntax: { ignored: [slashComments] },
  remedies,
  debugger: {
    compile: (args) => args,
    helpers: ['bundler'],
    outside: onUsersNode,
    launch: withOptions('--inspect-brk'),
    advice:
      'The bot waits on port 9229. Attach from chrome://inspect, or with “Attach to Node Process” in VS Code.',
  },
};

function onNode({ toolchain, entry }: Build, args: readonly string[]): Command {
  const options = entry === bundleFile ? ['--enable-source-maps'] : [];
  return { program: toolchain.program, args: [...options, ...args], env: nodeEnvironment };
}

function electronFolder(program: string): string {
  return /^.*?\.app(?=\/)/.exec(program)?.[0] ?? dirname(program);
}

/** Ringside's own Node moves when it is updated, and editors do not know it. */
async function onUsersNode(command: Command): Promise<Command> {
  for await (const program of findPrograms(['node'])) return { program, args: command.args };
  return command;
}
