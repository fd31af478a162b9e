import { join } from 'node:path';
import { slashComments } from '@shared/grading/tokens';
import { nativeDebugger, unoptimised } from './debuggers';
import { executableName, findPrograms } from './find-programs';
import { askProgram } from './probe';
import { captures } from './references';
import { missing, type Remedy } from './remedies';
import { firstToBuild, type Runtime } from './runtime';

const binary = executableName('bot');
const editions = ['2021', '2018', '2024'];
const installHint = 'Install Rust with rustup, from rustup.rs.';

// prettier-ignore
const remedies: readonly Remedy[] = [
  [/(?:find crate for|undeclared crate or module|unlinked crate|unresolved import) `(\w+)/, missing('The crate $1')],
];

export const rust: Runtime = {
  id: 'rust',
  name: 'Rust',
  extensions: ['.rs'],
  entryPoint: /\bfn\s+main\s*\(/,
  telltale: { pattern: /\bfn main *\(/, weight: 50, fileName: 'bot.rs' },
  projectFiles: /^cargo\.toml$/i,
  references: (text) => captures(text, /^[ \t]*(?:pub[ \t]+)?mod[ \t]+(\w+)[ \t]*;/gm),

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

  async build({ toolchain, mainFile, run }) {
    // The crate is named here, as a file name with spaces or dots would not do for one.
    const args = ['-O', '--crate-name', 'bot', '--cap-lints', 'allow', '-o', binary, mainFile];
    await firstToBuild(
      editions.map(
        (edition) => () =>
          run({ program: toolchain.program, args: ['--edition', edition, ...args] }),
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
