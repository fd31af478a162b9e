import { join } from 'node:path';
import { executableName, findPrograms } from './find-programs';
import { askProgram } from './probe';
import { firstToBuild, type Runtime } from './runtime';

const binary = executableName('bot');
const editions = ['2021', '2018', '2024'];
const installHint = 'Install it with rustup, from rustup.rs.';

export const rust: Runtime = {
  extensions: ['.rs'],
  entryPoint: /\bfn\s+main\s*\(/,
  installHints: { linux: installHint, darwin: installHint, win32: installHint },
  candidates: () => findPrograms(['rustc'], ['%CARGO_HOME%/bin', '~/.cargo/bin']),

  async probe(path) {
    // What is on PATH is usually rustup's proxy, which needs the user's home folder to work.
    const output = await askProgram({ program: path, args: ['--print', 'sysroot'] });
    const sysroot = output.trim().split('\n').at(-1) ?? '';
    const program = join(sysroot, 'bin', executableName('rustc'));
    const version = /^rustc (\S+)/.exec(await askProgram({ program, args: ['--version'] }))?.[1];
    if (!version) throw new Error('It is not the Rust compiler.');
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
};
