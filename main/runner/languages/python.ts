import { join } from 'node:path';
import { decodeText } from '@main/files/decode-text';
import { findPrograms, installedParts, versionManagerFolders } from './find-programs';
import { askProgram, reported } from './probe';
import type { Runtime } from './runtime';

const env = {
  PYTHONDONTWRITEBYTECODE: '1',
  PYTHONIOENCODING: 'utf-8',
  PYTHONUTF8: '1',
  // Contest bots do not flush, as their sites ran them unbuffered.
  PYTHONUNBUFFERED: '1',
  // Sets of strings then iterate in the same order every time, so the same seed gives the same match.
  PYTHONHASHSEED: '0',
};

// Both scripts run on Python 2 and 3 alike.
const describeSelf =
  'import sys; print("program = " + sys.executable); print("version = " + sys.version.split()[0])';
const checkSyntax = `
import sys, traceback
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, TypeError, ValueError):
    sys.exit("".join(traceback.format_exception_only(*sys.exc_info()[:2])))`;

function python(major: 2 | 3, names: string[], installHints: Runtime['installHints']): Runtime {
  return {
    extensions: ['.py'],
    installHints,
    candidates: () =>
      findPrograms(names, [
        `%PYENV_ROOT%/versions/${major}*/bin`,
        `~/.pyenv/versions/${major}*/bin`,
        ...versionManagerFolders('python'),
        `/Library/Frameworks/Python.framework/Versions/${major}*/bin`,
        `%LOCALAPPDATA%/Programs/Python/Python${major}*`,
        `%LOCALAPPDATA%/Microsoft/WindowsApps/PythonSoftwareFoundation.Python.${major}*`,
        `%ProgramFiles%/Python${major}*`,
        `C:/Python${major}*`,
      ]),

    async probe(path) {
      const output = await askProgram({ program: path, args: ['-c', describeSelf], env });
      const version = reported(output, 'version', 'Python');
      if (!version.startsWith(`${major}.`)) throw new Error(`It is Python ${version}.`);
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

    async build({ toolchain, mainFile, run }) {
      await run({ program: toolchain.program, args: ['-c', checkSyntax, mainFile], env });
      return mainFile;
    },

    sample: { path: 'sample.py', text: 'import json, random; print("ready")' },

    host: ({ toolchain, helpers, folder, entry }) => ({
      command: { program: toolchain.program, args: [join(helpers, 'hosts/host.py')], env },
      entry: join(folder, entry),
    }),

    launch: ({ toolchain, folder, entry }) => ({
      program: toolchain.program,
      args: [join(folder, entry)],
      env,
    }),
  };
}

export const python3 = python(3, ['python3', 'python', 'py'], {
  linux: 'Install it with your package manager, such as: sudo apt install python3',
  darwin: 'Install it from python.org, or run: brew install python',
  win32: 'Install it from python.org, or run: winget install Python.Python.3.13',
});

export const python2 = python(2, ['python2', 'python2.7', 'python'], {
  linux: 'Few distributions still carry it. Install pyenv, then run: pyenv install 2.7.18',
  darwin: 'Install Python 2.7.18 from python.org, or run: pyenv install 2.7.18',
  win32: 'Install Python 2.7.18 from python.org.',
});
