import { join } from 'node:path';
import { firstNonBlankLine } from '@shared/games/framing';
import { decodeText } from '@main/files/decode-text';
import { definesMain, headerFolders, translationUnits, withForwardSlashes } from './c-sources';
import { executableName, findPrograms, installedParts } from './find-programs';
import { askProgram } from './probe';
import { type BuildContext, BuildFailure, firstToBuild, type Runtime } from './runtime';

interface Dialect {
  readonly name: string;
  readonly programs: readonly string[];
  readonly extensions: readonly string[];
  /** Tried in turn, as code is written to whatever its author's compiler took by default. */
  readonly standards: readonly string[];
}

const binary = executableName('bot');
/** Such a function works by luck when unoptimised, as on the contest sites, and crashes otherwise. */
const lacksReturn = /no return statement in function|non-void function does not return a value \[/;
const lacksBoost = /boost\/\S+.*(No such file|file not found)/;

function compiled(dialect: Dialect): Runtime {
  return {
    extensions: dialect.extensions,
    headerExtensions: ['.h', '.hpp', '.hh', '.hxx', '.inl'],
    entryPoint: definesMain,
    installHints: {
      linux: 'Install a compiler with your package manager, such as: sudo apt install g++',
      darwin: 'Run: xcode-select --install',
      win32: 'Install MSYS2 from msys2.org, then run in it: pacman -S mingw-w64-ucrt-x86_64-gcc',
    },
    candidates: () =>
      findPrograms(dialect.programs, ['C:/msys64/ucrt64/bin', 'C:/msys64/mingw64/bin']),

    async probe(path) {
      const version = firstNonBlankLine(await askProgram({ program: path, args: ['--version'] }));
      // Preprocessing nothing shows that the compiler proper is there, behind its driver.
      await askProgram({ program: path, args: ['-x', dialect.name, '-E', '-'] });
      // Not the real path: clang tells C from C++ by the name that it is called by.
      return {
        program: path,
        version: version.replace(/\s*\(.*?\)/, ''),
        parts: installedParts(path),
      };
    },

    sample: {
      path: `sample${dialect.extensions[0]}`,
      text: '#include <stdio.h>\nint main() { puts("ready"); }',
    },
    recode: (content) => withForwardSlashes(decodeText(content)),
    build: (context) => compile(dialect, context).catch(explainMissingBoost),
    launch: ({ folder, entry }) => ({ program: join(folder, entry), args: [] }),
  };
}

async function compile(dialect: Dialect, context: BuildContext): Promise<string> {
  const { toolchain, kit, helpers, run } = context;
  const units = await translationUnits(context, dialect.extensions);
  const forced = kit.forcedIncludes ?? [];
  const attempt = (standard: string, headers: readonly string[]) => async () => {
    const args = [
      `-std=${standard}`,
      ...[join(helpers, 'line-buffering.h'), ...headers].flatMap((header) => ['-include', header]),
      ...headerFolders(context).flatMap((folder) => ['-idirafter', folder]),
      ...units,
      '-o',
      binary,
      '-pthread',
      '-lm',
    ];
    const warnings = await run({ program: toolchain.program, args: ['-O2', ...args] });
    if (lacksReturn.test(warnings))
      await run({ program: toolchain.program, args: ['-O0', ...args] });
    return binary;
  };
  // A forced header can also clash with a bot's own names, so the last try is without them.
  const plain = forced.length > 0 ? dialect.standards.slice(0, 1) : [];
  return firstToBuild([
    ...dialect.standards.map((standard) => attempt(standard, forced)),
    ...plain.map((standard) => attempt(standard, [])),
  ]);
}

function explainMissingBoost(error: unknown): never {
  if (!(error instanceof BuildFailure) || !lacksBoost.test(error.output)) throw error;
  throw new BuildFailure(
    'It needs the Boost headers, which are not installed. On Debian or Ubuntu: sudo apt install libboost-dev',
    error.output,
  );
}

export const c = compiled({
  name: 'c',
  programs: ['gcc', 'clang', 'cc'],
  extensions: ['.c'],
  standards: ['gnu17'],
});

export const cpp = compiled({
  name: 'c++',
  programs: ['g++', 'clang++', 'c++'],
  extensions: ['.cpp', '.cc', '.cxx', '.c++'],
  standards: ['gnu++17', 'gnu++2a', 'gnu++14'],
});
