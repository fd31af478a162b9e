import { mkdir, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import type { SourceFile } from '@shared/games/kit';
import { slashComments } from '@shared/grading/tokens';
import { suitsAllTools } from '@main/files/ascii-paths';
import { unoptimised, withOptions } from '../debuggers';
import { executableName, findPrograms, isFile, versionManagerFolders } from '../find-programs';
import { askProgram, reported } from '../probe';
import { distinctChoices, namingPackage, readFiles, splitMain } from '../project-files';
import { convertText, type Remedy } from '../remedies';
import { type Build, BuildFailure, type Command, firstToBuild, type Runtime } from '../runtime';
import { filesUsed, foreignPackage, packageUse } from './classes';
import { implicitClass, namesUsed, outlineJava } from './source';

export const machineOptions = [
  // One collector thread and no shared statistics file: quicker to start, and lighter on a core.
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  // From Java 18 on, the first of these leaves the output in the system's code page.
  ...['file', 'stdout', 'stderr'].map((name) => `-D${name}.encoding=UTF-8`),
];
const compilerOptions = ['-encoding', 'UTF-8', '-proc:none', '-nowarn', '-d', 'classes'];
const heapShare = 0.7;
const hostSources = ['Host.java', 'BotClasses.java', 'ClassFile.java'];
/** The host's frames, and those of the reflection by which it calls `main`. */
const hostFrames = /(?:^\tat \S*\.(?:reflect|invoke)\..*\r?\n)*^\tat \S*ringside_host\..*\r?\n/gm;

function compilerBeside(launcher: string): string {
  return join(dirname(launcher), executableName('javac'));
}

// prettier-ignore
const remedies: readonly Remedy[] = [
  [/package ([A-Z][\w.]*|java\.[\w.]+|\w+) does not exist/, 'The name $1 is misspelt, or its import or source file is missing.'],
  [/package ([\w.]+) does not exist/, 'The bot’s package $1 is missing. Hand in the whole project, as a folder or a zip.'],
  [/cannot find symbol/, 'A name is misspelt, or its import or source file is missing.'],
  [/String cannot be converted to int/, convertText('Integer.parseInt(…)')],
  [/no class with a main method/, 'Give one class a public static void main(String[] args).'],
];

export const java: Runtime = {
  id: 'java',
  name: 'Java',
  extensions: ['.java'],
  entryPoint: /\bvoid\s+main\s*\(/,
  telltale: { pattern: /\bvoid main *\(|^import java\./m, weight: 40, fileName: 'Bot.java' },
  projectFiles: /^(pom\.xml|build\.gradle(\.kts)?)$/i,
  references: namesUsed,
  packageUse,

  installHints: {
    linux: 'Install a JDK with your package manager, such as: sudo apt install default-jdk',
    darwin: 'Install a JDK from adoptium.net, or run: brew install --cask temurin',
    win32: 'Install a JDK from adoptium.net, or run: winget install EclipseAdoptium.Temurin.21.JDK',
  },
  installStubs: {
    darwin: { names: ['java', 'javac'], check: { program: '/usr/libexec/java_home', args: [] } },
  },
  candidates: () =>
    findPrograms(
      ['java'],
      [
        '%JAVA_HOME%/bin',
        '/usr/lib/jvm/*/bin',
        '/Library/Java/JavaVirtualMachines/*/Contents/Home/bin',
        '~/.sdkman/candidates/java/*/bin',
        ...versionManagerFolders('java'),
        '%ProgramFiles%/Eclipse Adoptium/*/bin',
        '%ProgramFiles%/Java/*/bin',
      ],
    ),

  async probe(path) {
    const output = await askProgram({
      program: path,
      args: ['-XshowSettings:properties', '-version'],
    });
    // Java 8 calls the jre folder inside its JDK home.
    const home = reported(output, 'java.home', 'Java').replace(/[\\/]jre$/, '');
    const program = join(home, 'bin', executableName('java'));
    if (!isFile(compilerBeside(program)))
      throw new Error('This Java has no compiler. Bots need a JDK.');
    await askProgram({ program: compilerBeside(program), args: ['-version'] });
    return { program, version: `Java ${reported(output, 'java.version', 'Java')}`, parts: [home] };
  },

  async build(context) {
    const { toolchain, helpers, isHosted, folder, mainFile, run } = context;
    await mkdir(join(folder, 'classes'), { recursive: true });
    const sources = await readFiles(context, /\.java$/);
    const { main, others } = splitMain(sources, mainFile);
    const compile = (paths: readonly string[]) => async () =>
      run(
        javaCompiler(toolchain.program, [
          ...(await nameFilesAfterClasses(
            folder,
            sources.filter(({ path }) => paths.includes(path)),
          )),
          ...(isHosted ? hostSources.map((name) => join(helpers, 'hosts/java', name)) : []),
        ]),
      );
    const outline = outlineJava(main.text);
    await firstToBuild(choicesOfFiles(main, others).map(compile))
      .catch(namingPackage((output) => foreignPackage(output, sources)))
      .catch((error: unknown) => {
        throw outline.isClassless ? explainClassless(error, toolchain.version) : error;
      });
    const mainClass = outline.isClassless ? implicitClass(mainFile, outline) : outline.mainClass;
    if (!mainClass) throw new BuildFailure('The bot has no class with a main method.');
    return mainClass;
  },

  sample: {
    path: 'Sample.java',
    text: 'class Sample { public static void main(String[] args) { System.out.println("ready"); } }',
  },
  launch: (build) => runClass(build, build.entry),
  host: (build) => ({
    command: runClass(build, 'ringside_host.Host'),
    entry: build.entry,
    frames: hostFrames,
  }),

  highlighting: 'Java',
  syntax: { ignored: [slashComments] },
  remedies,
  debugger: {
    compile: unoptimised,
    launch: withOptions(
      '-agentlib:jdwp=transport=dt_socket,server=y,quiet=y,address=localhost:5005',
    ),
    advice: 'The bot waits on port 5005. Attach from your IDE, or with: jdb -attach localhost:5005',
  },
};

function explainClassless(error: unknown, version: string): unknown {
  if (!(error instanceof BuildFailure) || Number(/\d+/.exec(version)) >= 25) return error;
  return new BuildFailure(
    `The main method is outside any class, which needs Java 25 or newer. This computer has ${version}.`,
    error.output,
  );
}

/** The compiler of the JDK that `machine` is part of. */
export function javaCompiler(machine: string, args: readonly string[]): Command {
  const options = [...machineOptions, '-XX:TieredStopAtLevel=1', '-Xmx1g', '-Xms32m'];
  return {
    program: compilerBeside(machine),
    args: [...options.map((option) => `-J${option}`), ...compilerOptions, ...args],
  };
}

/** The heap gets most of the program's memory. The rest is for the machine itself. */
export function heapOptions(memoryMb: number): string[] {
  return [`-Xmx${Math.floor(memoryMb * heapShare)}m`, '-Xms16m'];
}

export function runClass(
  { toolchain, folder, memoryMb }: Build,
  name: string,
  jars: readonly string[] = [],
): Command {
  const classPath = [join(folder, 'classes'), join(folder, 'source'), ...jars].join(delimiter);
  return {
    program: toolchain.program,
    args: [...machineOptions, ...heapOptions(memoryMb), '-cp', classPath, name],
  };
}

/** Tests, tools and abandoned code are left out, unless the bot loads classes by name. */
function choicesOfFiles(main: SourceFile, others: readonly SourceFile[]): string[][] {
  const used = filesUsed(main, others);
  const all = [main, ...others.filter(({ path }) => !path.includes('/src/test/'))];
  const loadsByName = used.some(({ text }) => /\b(forName|loadClass|ServiceLoader)\b/.test(text));
  return loadsByName ? distinctChoices(all, used) : distinctChoices(used, all);
}

/** People rename files when they hand them in. Such a file is compiled from a rightly named copy. */
function nameFilesAfterClasses(folder: string, sources: readonly SourceFile[]): Promise<string[]> {
  return Promise.all(
    sources.map(async ({ path: file, text }, index) => {
      const outline = outlineJava(text);
      const name = outline.isClassless ? implicitClass(file, outline) : outline.publicType;
      const isRight = file.endsWith(name ? `/${name}.java` : '.java');
      if (isRight && suitsAllTools(file)) return file;
      const copy = join('renamed', String(index), `${name ?? 'Source'}.java`);
      await mkdir(join(folder, dirname(copy)), { recursive: true });
      await writeFile(join(folder, copy), text);
      return copy;
    }),
  );
}
