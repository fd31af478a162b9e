import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { hashComments } from '@shared/grading/tokens';
import { decodeText } from '@main/files/decode-text';
import { withOptions } from '../debuggers';
import { findPrograms, installedParts, versionManagerFolders } from '../find-programs';
import { askProgram, hasDeveloperTools, reported } from '../probe';
import { readFiles } from '../project-files';
import { captures } from '../references';
import { convertText, missing, type Remedy } from '../remedies';
import type { BuildContext, Runtime } from '../runtime';
import { pythonDialect } from './dialect';
import { startOf } from './packages';

const env = {
  PYTHONDONTWRITEBYTECODE: '1',
  PYTHONIOENCODING: 'utf-8',
  PYTHONUTF8: '1',
  // Contest bots do not flush, as their sites ran them unbuffered.
  PYTHONUNBUFFERED: '1',
  // Sets of strings then iterate in the same order every time, so the same seed gives the same match.
  PYTHONHASHSEED: '0',
};

const starter = 'start-package.py';

// Both scripts run on Python 2 and 3 alike.
const describeSelf =
  'import sys; print("program = " + sys.executable); print("version = " + sys.version.split()[0])';
const checkSyntax = `
import sys, traceback
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, TypeError, ValueError):
    sys.exit("".join(traceback.format_exception_only(*sys.exc_info()[:2])))`;

/** Beside a bot called `random.py`, `import random` still means Python's own. */
const standardModules = new Set(
  'random math sys os time json re copy string queue heapq collections itertools'.split(' '),
);

const references = (text: string) =>
  captures(text, /^[ \t]*(?:from[ \t]+(?:\.[ \t]+import|\.?(\S+))|import[ \t]([^#;\n]+))/gm)
    .flatMap((list) => list.split(','))
    .map((module) => module.trim().replace(/[.\s][^]*/, ''))
    .filter((module) => !standardModules.has(module));

// prettier-ignore
const remediesFor = (major: 2 | 3): Remedy[] => [
  [/needs the package (\w+)/, 'Bots can also use a package such as $1 once it is installed for all users, in the Python that Settings shows.'],
  [/No module named '?([\w.]+)/, missing('The module $1')],
  major === 3
    ? [/Missing parentheses in call|name '(?:xrange|raw_input|unicode|long)' is not defined|attribute '(?:iteritems|has_key)'/, 'This is Python 2 code, run as Python 3. Update it, or make its first line #!/usr/bin/env python2']
    : [/SyntaxError/, 'The bot was run as Python 2. If it is Python 3, write print(…) with brackets and make its first line #!/usr/bin/env python3'],
  [/IndentationError|TabError/, 'The indentation is inconsistent. Indent with spaces only.'],
  [/TypeError: .*(?:'str' and 'int'|'int' and 'str'|concatenate str|not str\b)/, convertText('int(…)')],
];

function python(major: 2 | 3, names: string[], installHints: Runtime['installHints']): Runtime {
  return {
    id: `python${major}`,
    name: `Python ${major}`,
    extensions: ['.py'],
    rareExtensions: ['.py2', '.py3', '.pyw'],
    interpreter: /\bpython/,
    telltale: {
      pattern: /^[ \t]*(def|import|from|print)\b|\binput\(/m,
      weight: 10,
      fileName: 'bot.py',
    },
    dialect: pythonDialect,
    projectFiles: /^(pyproject\.toml|__init__\.py)$/i,
    references,

    installHints,
    installStubs: {
      win32: /[\\/]Microsoft[\\/]WindowsApps[\\/]python[\d.]*\.exe$/i,
      darwin: { names: ['python3'], check: hasDeveloperTools },
    },
    candidates: () =>
      findPrograms(names, [
        `%PYENV_ROOT%/versions/${major}*/bin`,
        `~/.pyenv/versions/${major}*/bin`,
        ...versionManagerFolders('python'),
        `/Library/Frameworks/Python.framework/Versions/${major}*/bin`,
        `%LOCALAPPDATA%/Python/pythoncore-${major}*`,
        `%LOCALAPPDATA%/Programs/Python/Python${major}*`,
        `%LOCALAPPDATA%/Microsoft/WindowsApps/PythonSoftwareFoundation.Python.${major}*`,
        `%ProgramFiles%/Python${major}*`,
        `C:/Python${major}*`,
      ]),

    async probe(path) {
      const output = await askProgram({
        program: path,
        args: ['-c', describeSelf],
        // With no Python yet, the install manager's `py` would download one.
        env: { ...env, PYTHON_MANAGER_AUTOMATIC_INSTALL: 'false' },
      });
      const version = reported(output, 'version', 'Python');
      if (!version.startsWith(`${major}.`)) throw new Error(`The program is Python ${version}.`);
      const program = reported(output, 'program', 'Python');
      return { program, version: `Python ${version}`, parts: installedParts(program) };
    },

    recode(content) {
      const text = decodeText(content);
      const declared = /^(?:.*\r?\n)?[ \t]*#.*?coding[:=][ \t]*([\w.-]+)/.exec(text)?.[1];
      if (declared && !/^utf.?8/i.test(declared)) return content;
      // To Python 2, a byte-order mark is as good as declaring UTF-8.
      return major === 2 && !declared ? `\ufeff${text}` : text;
    },

    async build(context) {
      const { toolchain, mainFile, run } = context;
      await run({ program: toolchain.program, args: ['-c', checkSyntax, mainFile], env });
      return entryOf(context);
    },
    missingPackage: /^\w+Error: No module named '?(\w+)'?\r?$/m,

    sample: { path: 'sample.py', text: 'import json, random; print("ready")' },

    host: ({ toolchain, helpers, folder, entry }) => ({
      command: { program: toolchain.program, args: [join(helpers, 'hosts/host.py')], env },
      entry: join(folder, entry),
      frames: /^ {2}File ".*[\\/]hosts[\\/]host\.py".*\n(?: {4}.*\n)*/gm,
    }),

    launch: ({ toolchain, folder, entry }) => ({
      program: toolchain.program,
      args: [join(folder, entry)],
      env,
    }),

    highlighting: 'Python',
    syntax: { ignored: [hashComments, /"""[^]*?"""|'''[^]*?'''/] },
    remedies: remediesFor(major),
    lastRemedy: [
      /^Traceback[^]*^(\w+Error: [^\r\n]{1,160})/m,
      'Find the last line of the bot’s own code in the traceback, and fix that line. $1',
    ],
    debugger: {
      helpers: [starter],
      launch: withOptions('-m', 'debugpy', '--listen', '5678', '--wait-for-client'),
      advice:
        'Install debugpy first (pip install debugpy). The bot waits on port 5678. Attach with “Remote Attach” in VS Code.',
    },
  };
}

/** The main file, or a script that starts it as a part of its package. */
async function entryOf(context: BuildContext): Promise<string> {
  const { folder, mainFile } = context;
  const files = await readFiles(context, /\.py$/);
  const main = files.find(({ path }) => path === mainFile);
  const start = main && startOf(main, files);
  if (!start) return mainFile;
  const script = await readFile(resolve(folder, context.helpers, starter), 'utf8');
  await writeFile(
    join(folder, starter),
    `# coding: utf-8\n${script}\n\nstart(*${JSON.stringify(start)})\n`,
  );
  return starter;
}

export const python3 = python(3, ['python3', 'python', 'py'], {
  linux: 'Install Python with your package manager, such as: sudo apt install python3',
  darwin: 'Install Python from python.org, or run: brew install python',
  win32: 'Install Python from python.org, or run: winget install Python.Python.3.13',
});

export const python2 = python(2, ['python2', 'python2.7', 'python'], {
  linux:
    'Few Linux distributions still have Python 2. Install pyenv, then run: pyenv install 2.7.18',
  darwin: 'Install Python 2.7.18 from python.org, or run: pyenv install 2.7.18',
  win32: 'Install Python 2.7.18 from python.org.',
});
