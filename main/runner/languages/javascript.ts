import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { slashComments } from '@shared/grading/tokens';
import { withOptions } from './debuggers';
import { findPrograms, installedParts } from './find-programs';
import { askProgram, reported } from './probe';
import { captures, firstStep } from './references';
import { missing, type Remedy } from './remedies';
import type { BuildContext, Command, Runtime } from './runtime';

/** Electron behaves as plain Node with this set. Node itself ignores it. */
export const nodeEnvironment = { ELECTRON_RUN_AS_NODE: '1' };
const builtIn = 'Ringside has its own Node.js, so there is nothing to install.';

const describeSelf = `console.log([
  'program = ' + process.execPath,
  'version = ' + process.versions.node,
  'electron = ' + ('electron' in process.versions),
].join('\\n'))`;

// prettier-ignore
const remedies: readonly Remedy[] = [
  [/Cannot find (?:module|package) '([^'\n]{1,80})'/, missing('The module $1')],
  [/require is not defined|Cannot use import statement/, 'The bot mixes import and require. Use one: import in a .mjs file, or require in a .cjs file.'],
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
    captures(text, /\b(?:require|import|from)[ (]{0,3}['"`](\.\/[^'"`\n]+)/g).map(firstStep),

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

  async build(context) {
    const { toolchain, mainFile, run } = context;
    await fenceOffModules(context);
    await run({ program: toolchain.program, args: ['--check', mainFile], env: nodeEnvironment });
    return mainFile;
  },

  sample: { path: 'sample.js', text: 'console.log("ready")' },

  host({ toolchain, kit, helpers, folder, entry }) {
    if (kit.preload) return null;
    const args = [join(helpers, 'hosts/node/host.cjs')];
    return {
      command: { program: toolchain.program, args, env: nodeEnvironment },
      entry: join(folder, entry),
    };
  },

  launch({ toolchain, kit, folder, entry }) {
    const main = join(folder, entry);
    const preload = kit.preload ? ['--require', join(dirname(main), kit.preload)] : [];
    return { program: toolchain.program, args: [...preload, main], env: nodeEnvironment };
  },

  highlighting: 'JavaScript',
  syntax: { ignored: [slashComments] },
  remedies,
  debugger: {
    outside: onUsersNode,
    launch: withOptions('--inspect-brk'),
    advice:
      'The bot waits on port 9229. Attach from chrome://inspect, or with “Attach to Node Process” in VS Code.',
  },
};

/** Stops Node from taking the bot's module type from some package.json further up. */
export function fenceOffModules({ folder }: BuildContext): Promise<void> {
  return writeFile(join(folder, 'package.json'), '{}');
}

function electronFolder(program: string): string {
  return /^.*?\.app(?=\/)/.exec(program)?.[0] ?? dirname(program);
}

/** Ringside's own Node moves when it is updated, and editors do not know it. */
async function onUsersNode(command: Command): Promise<Command> {
  for await (const program of findPrograms(['node'])) return { program, args: command.args };
  return command;
}
