import { join } from 'node:path';
import { slashComments } from '@shared/grading/tokens';
import { megabyte } from '@shared/limits';
import { condaFolders, findPrograms } from '../find-programs';
import { convertText, type Remedy } from '../remedies';
import type { Runtime } from '../runtime';
import { compile, dotnetEnvironment } from './compile';
import { probeSdk } from './sdk';
import { isProgram, namesUsed } from './source';

const heapShare = 0.7;

// prettier-ignore
const remedies: readonly Remedy[] = [
  [/error CS1002/, 'Add the semicolon that is missing at the line that the error names.'],
  [/error CS(?:5001|1558)/, 'Give one class a static void Main(string[] args), or start a file with statements.'],
  [/error CS0(?:103|246)/, 'A name is misspelt, or its using or source file is missing.'],
  [/convert (?:type|from) 'string' to 'int'/, convertText('int.Parse(…)')],
  [/System\.FormatException/, 'The bot read input that it did not expect. Check its input against the rules.'],
  [/^Stack overflow/m, 'A function calls itself without end. Check its base case, or use a loop.'],
];

export const csharp: Runtime = {
  id: 'csharp',
  name: 'C#',
  extensions: ['.cs'],
  entryPoint: { test: isProgram },
  telltale: {
    pattern: /^using System\b|\bConsole\.(Write|Read)(Line)?\(/m,
    weight: 75,
    fileName: 'Bot.cs',
  },
  projectFiles: /\.(csproj|slnx?)$/i,
  references: namesUsed,

  installHints: {
    linux:
      'Install the .NET SDK from dot.net, or with your package manager, such as: sudo apt install dotnet-sdk-10.0',
    darwin: 'Install the .NET SDK from dot.net, or run: brew install --cask dotnet-sdk',
    win32: 'Install the .NET SDK from dot.net, or run: winget install Microsoft.DotNet.SDK.10',
  },
  candidates: () =>
    findPrograms(
      ['dotnet'],
      [
        '%DOTNET_ROOT%',
        '~/.dotnet',
        '/usr/lib/dotnet',
        '/usr/lib64/dotnet',
        '/usr/share/dotnet',
        '/usr/local/share/dotnet',
        '/snap/dotnet-sdk/current',
        '~/.asdf/installs/dotnet/*',
        '~/.local/share/mise/installs/dotnet/*',
        '%ProgramFiles%/dotnet',
        '%LOCALAPPDATA%/Microsoft/dotnet',
        ...condaFolders('lib/dotnet'),
        ...condaFolders('dotnet'),
      ],
    ),
  probe: probeSdk,

  build: compile,
  sample: { path: 'Sample.cs', text: 'System.Console.WriteLine("ready");' },
  launch: ({ toolchain, folder, entry, memoryMb }) => ({
    program: toolchain.program,
    args: [join(folder, entry)],
    env: {
      ...dotnetEnvironment,
      DOTNET_EnableDiagnostics: '0',
      DOTNET_GCHeapHardLimit: Math.floor(memoryMb * heapShare * megabyte).toString(16),
    },
  }),

  highlighting: 'C#',
  syntax: { ignored: [slashComments, /^[ \t]*(?:global )?using [\w. =]+;/] },
  remedies,
  debugger: {
    compile: (args) => args.filter((arg) => arg !== '-optimize+'),
    outside: (command) => Promise.resolve({ ...command, env: dotnetEnvironment }),
    launch: (command) => command,
    advice:
      'Start Main with: while (!System.Diagnostics.Debugger.IsAttached) { } Then choose “Attach to Process” in your IDE, and pick dotnet.',
  },
};
