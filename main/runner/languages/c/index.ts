import { join } from 'node:path';
import { firstNonBlankLine } from '@shared/games/framing';
import { slashComments } from '@shared/grading/tokens';
import { decodeText } from '@main/files/decode-text';
import { nativeDebugger, unoptimised } from '../debuggers';
import { executableName, findPrograms, installedParts } from '../find-programs';
import { askProgram, hasDeveloperTools } from '../probe';
import { namingPackage } from '../project-files';
import { captures, firstStep } from '../references';
import { missing, type Remedy } from '../remedies';
import { type BuildContext, BuildFailure, firstToBuild, type Runtime } from '../runtime';
import {
  definesMain,
  headerFolders,
  translationUnits,
  underUsableNames,
  withForwardSlashes,
} from './sources';

interface Dialect {
  readonly name: string;
  readonly programs: readonly string[];
  readonly extensions: readonly string[];
  /** Options, tried in turn, as code is written to whatever its author's compiler took by default. */
  readonly standards: readonly (readonly string[])[];
}

const binary = executableName('bot');
/** MinGW's own libraries lie beside the compiler, which is not on a bot's PATH. */
const linking = process.platform === 'win32' ? ['-static'] : [];
/** Such a function works by luck when unoptimised, as on the contest sites, and crashes otherwise. */
const lacksReturn = /no return statement in function|non-void function does not return a value \[/;
/** What gcc 14 and clang 16 made into errors. The first option is gcc's, and the rest are clang's. */
const oldHabits = [
  '-fpermissive',
  '-Wno-implicit-function-declaration',
  '-Wno-implicit-int',
  '-Wno-int-conversion',
  '-Wno-incompatible-pointer-types',
  '-Wno-return-type',
  '-Wno-return-mismatch',
];
const lacksBoost = /boost\/\S+.*(No such file|file not found)/;

// prettier-ignore
const remedies: readonly Remedy[] = [
  [/fatal error: '?(windows\.h|conio\.h|intrin\.h)/i, 'Only Windows has $1. Remove it, with the code that uses it.'],
  [/fatal error: '?([\w./+-]+)'?(?:: No such file| file not found)/, missing('The header $1')],
  [/undefined reference to .main\b/, 'The bot needs a main function.'],
  [/undefined reference|Undefined symbols/, 'A function is declared but never defined. Hand in every source file.'],
  [/not declared in this scope|undeclared|implicit declaration/, 'A name is misspelt, or its #include is missing.'],
];

function compiled(dialect: Dialect): Omit<Runtime, 'id' | 'name'> {
  return {
    extensions: dialect.extensions,
    headerExtensions: ['.h', '.hpp', '.hh', '.hxx', '.inl'],
    entryPoint: definesMain,
    projectFiles: /^cmakelists\.txt$|\.(sln|vcxproj|cbp)$/i,
    references: (text) => captures(text, /^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm).map(firstStep),

    installHints: {
      linux: 'Install a compiler with your package manager, such as: sudo apt install g++',
      darwin: 'Run: xcode-select --install',
      win32: 'Install MSYS2 from msys2.org, then run in it: pacman -S mingw-w64-ucrt-x86_64-gcc',
    },
    installStubs: { darwin: { names: dialect.programs, check: hasDeveloperTools } },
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
    build: (context) =>
      compile(dialect, context).catch(namingPackage(foreignHeader)).catch(explainMissingBoost),
    launch: ({ folder, entry }) => ({ program: join(folder, entry), args: [] }),

    syntax: { ignored: [slashComments] },
    remedies,
    debugger: {
      ...nativeDebugger,
      compile: unoptimised,
      helpers: ['line-buffering.h', 'spare-headers'],
    },
  };
}

async function compile(dialect: Dialect, context: BuildContext): Promise<string> {
  const { toolchain, kit, helpers, run } = context;
  const choices = await translationUnits(context, dialect.extensions);
  const forced = kit.forcedIncludes ?? [];
  const lastFolders = [...headerFolders(context), join(helpers, 'spare-headers')];
  const attempt = (standard: readonly string[], headers: readonly string[]) =>
    choices.map((units) => async () => {
      const args = [
        ...standard,
        ...[join(helpers, 'line-buffering.h'), ...headers].flatMap((header) => [
          '-include',
          header,
        ]),
        ...lastFolders.flatMap((folder) => ['-idirafter', folder]),
        ...(await underUsableNames(context, units)),
        '-o',
        binary,
        '-pthread',
        '-lm',
        ...linking,
      ];
      const warnings = await run({ program: toolchain.program, args: ['-O2', ...args] });
      if (lacksReturn.test(warnings))
        await run({ program: toolchain.program, args: ['-O0', ...args] });
      return binary;
    });
  // A forced header can also clash with a bot's own names, so the last try is without them.
  const plain = forced.length > 0 ? dialect.standards.slice(0, 1) : [];
  return firstToBuild([
    ...dialect.standards.flatMap((standard) => attempt(standard, forced)),
    ...plain.flatMap((standard) => attempt(standard, [])),
  ]);
}

/** A header in quotes is one of the bot's own, and some belong to a system and to no package. */
function foreignHeader(output: string): string | undefined {
  const header = /fatal error: .*(?:No such file|file not found).*\n.*# *include *<(.+?)>/.exec(
    output,
  )?.[1];
  const isSystems = /^(windows\.h|conio\.h|intrin\.h|bits\/|sys\/|[^.]+$)/i;
  return header && !isSystems.test(header) ? `that has ${header}` : undefined;
}

function explainMissingBoost(error: unknown): never {
  if (!(error instanceof BuildFailure) || !lacksBoost.test(error.output)) throw error;
  throw new BuildFailure(
    'The bot needs the Boost headers, which are not installed. On Debian or Ubuntu: sudo apt install libboost-dev',
    error.output,
  );
}

export const cpp: Runtime = {
  id: 'cpp',
  name: 'C++',
  ...compiled({
    name: 'c++',
    programs: ['g++', 'clang++', 'c++'],
    extensions: ['.cpp', '.cc', '.cxx', '.c++'],
    standards: [['-std=gnu++17'], ['-std=gnu++2a'], ['-std=gnu++2b'], ['-std=gnu++14']],
  }),
  telltale: {
    pattern: /\bstd::(?!io\b)\w+ *[<>]|using namespace |#include *<[a-z_]+>|stdc\+\+|: *public /,
    weight: 70,
    fileName: 'bot.cpp',
  },
  // A subclass.
  startedByKit: /\b(class|struct)\s+\w+(\s+final)?\s*:\s*\w/,
  highlighting: 'C++',
};

export const c: Runtime = {
  id: 'c',
  name: 'C',
  ...compiled({
    name: 'c',
    programs: ['gcc', 'clang', 'cc'],
    extensions: ['.c'],
    standards: [['-std=gnu17'], ['-std=gnu17', ...oldHabits], ['-std=gnu2x']],
  }),
  telltale: { pattern: /^[ \t]*#[ \t]*include *[<"]/m, weight: 60, fileName: 'bot.c' },
  family: cpp.id,
  highlighting: 'C',
};
