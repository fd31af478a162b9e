import { realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { SourceFile } from '@shared/games/kit';
import { slashComments } from '@shared/grading/tokens';
import {
  condaFolders,
  executableName,
  findPrograms,
  versionManagerFolders,
} from '../find-programs';
import { askProgram } from '../probe';
import {
  distinctChoices,
  namingPackage,
  readFiles,
  splitMain,
  usedFrom,
  withoutComments,
} from '../project-files';
import { captures } from '../references';
import { convertText, type Remedy } from '../remedies';
import { type BuildContext, firstToBuild, type Runtime, type Toolchain } from '../runtime';
import { importsOf, isStandard, layOutWorkspace } from './workspace';

const binary = executableName('bot');
const definesMain = /^func\s+main\s*\(/m;
/** The first with workspaces. */
const oldestMinor = 18;
const stripped = '-ldflags=-s -w';

/** What bots mostly import. Go ships only their source, which takes half a minute to compile. */
const commonPackages =
  `bufio bytes cmp container/... context encoding/binary encoding/json errors flag fmt
  hash/fnv io/... log maps math/... os regexp runtime/debug runtime/pprof slices sort strconv strings
  sync/... time unicode/...`.split(/\s+/);

// prettier-ignore
const remedies: readonly Remedy[] = [
  [/imported and not used|declared (?:and|but) not used/, 'Go refuses an import or a variable that is not used. Remove the one that the error names.'],
  [/function main is undeclared/, 'The bot needs a func main in package main.'],
  [/package (\w[\w/]*) is not in (?:GOROOT|std)/, '$1 is not a package of this Go. Hand in its folder with the bot, or install a newer Go.'],
  [/undefined: (min|max|clear)\b/, 'The function $1 needs Go 1.21 or newer. Install a newer Go, or define the function in the bot.'],
  [/undefined: /, 'A name is misspelt, or its import or source file is missing.'],
  [/type string\) as (?:type )?int/, convertText('strconv.Atoi(…)')],
  [/goroutine stack exceeds/, 'A function calls itself without end. Check its base case, or use a loop.'],
];

export const go: Runtime = {
  id: 'go',
  name: 'Go',
  extensions: ['.go'],
  entryPoint: definesMain,
  telltale: { pattern: /^func main *\(\) *\{/m, weight: 65, fileName: 'bot.go' },
  projectFiles: /^go\.(mod|work)$/i,
  references: (text) => [
    ...importsOf(text).flatMap((path) => (isStandard.test(path) ? [] : path.split('/'))),
    // A file of the same package is used without being named, but is often named after a type.
    ...captures(withoutComments(text), /(?<![\w.])(?:[nN]ew)?([A-Z]\w*)/g),
  ],

  installHints: {
    linux:
      'Install Go from go.dev, or with your package manager, such as: sudo apt install golang-go',
    darwin: 'Install Go from go.dev, or run: brew install go',
    win32: 'Install Go from go.dev, or run: winget install GoLang.Go',
  },
  candidates: () =>
    findPrograms(
      ['go'],
      [
        '%GOROOT%/bin',
        '/usr/local/go/bin',
        '/usr/lib/go-*/bin',
        '/snap/bin',
        '~/sdk/go*/bin',
        '~/.asdf/installs/golang/*/go/bin',
        ...versionManagerFolders('go'),
        '%ProgramFiles%/Go/bin',
        ...condaFolders('bin'),
      ],
    ),

  async probe(path) {
    const output = await askProgram({ program: path, args: ['env', 'GOROOT', 'GOVERSION'] });
    const [, root, version, minor] = /^(.+?)\r?\ngo(1\.(\d+)[\w.]*)/m.exec(output) ?? [];
    if (!root || Number(minor) < oldestMinor)
      throw new Error(`The program is not Go 1.${oldestMinor} or newer.`);
    const program = realpathSync(join(root, 'bin', executableName('go')));
    return { program, version: `Go ${version}`, parts: [root, program], paths: { root } };
  },

  // `-e` passes over the packages that an older Go lacks.
  primer: (toolchain) =>
    goCommand(toolchain, ['list', '-e', '-export', '-f', '{{""}}', ...commonPackages]),
  build: (context) => compile(context).catch(namingPackage(missingPackage)),
  sample: {
    path: 'sample.go',
    text: 'package main\nimport "fmt"\nfunc main() { fmt.Println("ready") }',
  },
  launch: ({ folder, entry }) => ({ program: join(folder, entry), args: [] }),

  highlighting: 'Go',
  syntax: { ignored: [slashComments, /^import \([^)]*\)/] },
  remedies,
  debugger: {
    compile: (args) => args.map((arg) => (arg === stripped ? '-gcflags=-N -l' : arg)),
    launch: ({ program, args }) => ({ program: 'dlv', args: ['exec', program, '--', ...args] }),
    redirect: (inputFile) => ['--redirect', inputFile],
    advice:
      'This command starts Delve (dlv), which you must install first. Set a breakpoint, then type: continue',
  },
};

function goCommand({ program, paths }: Toolchain, args: readonly string[], hasModules = true) {
  const env = {
    GOROOT: paths?.root ?? '',
    GO111MODULE: hasModules ? 'on' : 'off',
    GOPROXY: 'off',
    GOTOOLCHAIN: 'local',
    GOFLAGS: '-buildvcs=false',
    CGO_ENABLED: '0',
    // A compiler for every core of a large computer would pass the cap on threads.
    GOMAXPROCS: '4',
  };
  return { program, args, env };
}

/** Builds the main file's package. Other programs in its folder are left out, which Go would refuse. */
async function compile(context: BuildContext): Promise<string> {
  const { toolchain, mainFile, run } = context;
  const sources = await readFiles(context, /(?<!_test)\.go$/);
  // Only code from before modules can import "./plan".
  const hasModules = !sources.some(({ text }) =>
    importsOf(text).some((path) => path.startsWith('.')),
  );
  if (hasModules) await layOutWorkspace(context, sources);

  const { main, others } = splitMain(sources, mainFile);
  const folder = posix.dirname(mainFile);
  const beside = others.filter(({ path }) => posix.dirname(path) === folder);
  const parts = beside.filter(
    ({ text }) => /^package main\b/m.test(text) && !definesMain.test(text),
  );
  const isConditional = ({ text }: SourceFile) => /^\/\/(go:build| \+build)/m.test(text);
  // Go obeys build constraints only when it is given a folder.
  const targets = [
    ...(parts.some(isConditional) ? [[`./${folder}`]] : []),
    ...distinctChoices([main, ...parts], usedFrom(main, parts, declaredIn)),
  ];
  await firstToBuild(
    targets.map(
      (target) => () =>
        run(goCommand(toolchain, ['build', stripped, '-o', binary, ...target], hasModules)),
    ),
  );
  return binary;
}

function declaredIn(code: string): string[] {
  return captures(code, /^(?:type|var|const|func(?: \([^)]*\))?) +(\w+)/gm);
}

function missingPackage(output: string): string | undefined {
  return /(?:module provides|module providing) package ([^\s;:]+)/.exec(output)?.[1];
}
