import { join } from 'node:path';
import { slashComments } from '@shared/grading/tokens';
import { nativeDebugger, unoptimised } from '../debuggers';
import { executableName, findPrograms } from '../find-programs';
import { askProgram } from '../probe';
import { namingPackage, readFiles, splitMain } from '../project-files';
import { captures } from '../references';
import type { Remedy } from '../remedies';
import { type BuildContext, firstToBuild, type Runtime } from '../runtime';
import { type Crate, cratesImported, librariesOf, modulesOf, Workspace } from './crates';

const binary = executableName('bot');
const editions = ['2021', '2018', '2024'];
const installHint = 'Install Rust with rustup, from rustup.rs.';
const unresolved =
  /(?:find crate for|undeclared crate or module|unlinked crate|unresolved import) `(\w+)/g;

// prettier-ignore
const remedies: readonly Remedy[] = [
  [/file not found for module `(\w+)/, 'The module $1 has no file. Hand in the whole project, as a folder or a zip.'],
  [/(?:undeclared crate or module|unlinked crate|find module or crate) `(\w+)/, 'The name $1 is misspelt, lacks its use or mod line, or is a crate, which Ringside does not download.'],
  [/unresolved import `([\w:]+)/, 'The bot imports $1, which does not exist. Check the name, and that its module has a mod line.'],
];

export const rust: Runtime = {
  id: 'rust',
  name: 'Rust',
  extensions: ['.rs'],
  entryPoint: /\bfn\s+main\s*\(/,
  telltale: { pattern: /\bfn main *\(/, weight: 50, fileName: 'bot.rs' },
  projectFiles: /^cargo\.toml$/i,
  references: (text) => [...modulesOf(text), ...(cratesImported(text).length > 0 ? ['lib'] : [])],

  installHints: { linux: installHint, darwin: installHint, win32: installHint },
  candidates: () => findPrograms(['rustc'], ['%CARGO_HOME%/bin', '~/.cargo/bin']),

  async probe(path) {
    // What is on PATH is usually rustup's proxy, which needs the user's home folder to work.
    const output = await askProgram({ program: path, args: ['--print', 'sysroot'] });
    const sysroot = output.trim().split('\n').at(-1) ?? '';
    const program = join(sysroot, 'bin', executableName('rustc'));
    const version = /^rustc (\S+)/.exec(await askProgram({ program, args: ['--version'] }))?.[1];
    if (!version) throw new Error('The program is not the Rust compiler.');
    return { program, version: `Rust ${version}`, parts: [sysroot] };
  },

  async build(context) {
    const files = await readFiles(context, /\.rs$|\/cargo\.toml$/i);
    const workspace = new Workspace(files);
    await compile(workspace.binary(splitMain(files, context.mainFile).main), context).catch(
      namingPackage((output) =>
        captures(output, unresolved).find((name) => workspace.isForeign(name)),
      ),
    );
    return binary;
  },

  sample: { path: 'sample.rs', text: 'fn main() { println!("ready"); }' },
  launch: ({ folder, entry }) => ({ program: join(folder, entry), args: [] }),

  highlighting: 'Rust',
  // A lone apostrophe starts a lifetime.
  syntax: { ignored: [slashComments], strings: /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'/ },
  remedies,
  debugger: { ...nativeDebugger, compile: unoptimised },
};

async function compile(bot: Crate, { toolchain, run }: BuildContext): Promise<void> {
  const libraries = librariesOf(bot);
  const fileOf = (crate: Crate) => `lib${crate.name}-${libraries.indexOf(crate)}.rlib`;
  const rustc = (crate: Crate, edition: string, ...output: string[]) =>
    run({
      program: toolchain.program,
      args: [
        ['--edition', edition, '-O', '--cap-lints', 'allow', ...output],
        // The crate is named here, as a file name with spaces or dots would not do for one.
        ['--crate-name', crate.name, crate.rootFile],
        crate.features.flatMap((feature) => ['--cfg', `feature="${feature}"`]),
        [...crate.uses].flatMap(([name, used]) => ['--extern', `${name}=${fileOf(used)}`]),
        crate.uses.size > 0 ? ['-L', 'dependency=.'] : [],
      ].flat(),
    });

  for (const crate of libraries) {
    await rustc(crate, crate.edition, '--crate-type', 'rlib', '-o', fileOf(crate));
  }
  await firstToBuild(
    [...new Set([bot.edition, ...editions])].map(
      (edition) => () => rustc(bot, edition, '-o', binary),
    ),
  );
}
