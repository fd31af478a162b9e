import { delimiter } from 'node:path';
import { slashComments } from '@shared/grading/tokens';
import { decodeText } from '@main/files/decode-text';
import { condaFolders, findPrograms, versionManagerFolders } from '../find-programs';
import { java, javaCompiler, machineOptions, runClass } from '../java';
import { distinctChoices, namingPackage, readFiles, splitMain, usedFrom } from '../project-files';
import { convertText, type Remedy } from '../remedies';
import { type BuildContext, BuildFailure, firstToBuild, type Runtime } from '../runtime';
import { kotlinOf, probeKotlin } from './installation';
import {
  allowingOldFunctions,
  declaredIn,
  definesMain,
  isTest,
  mainClassOf,
  missingPackage,
  namesUsed,
} from './source';

/** Otherwise Java links each lambda and each joining of text on first use, which can cost a whole turn. */
const linkedAhead = ['-Xlambdas=class', '-Xsam-conversions=class', '-Xstring-concat=inline'];
const compilerOptions = ['-nowarn', '-d', 'classes', ...linkedAhead];
const coroutines = 'kotlinx-coroutines-core-jvm';
const isJava = (path: string) => path.endsWith('.java');

// prettier-ignore
const remedies: readonly Remedy[] = [
  [/unresolved reference/i, 'A name is misspelt, or its import or source file is missing.'],
  [/(?:actual|inferred) type is '?String'?,? but '?Int/, convertText('toInt()')],
];

export const kotlin: Runtime = {
  id: 'kotlin',
  name: 'Kotlin',
  extensions: ['.kt'],
  entryPoint: definesMain,
  telltale: { pattern: /\bfun main *\(/, weight: 55, fileName: 'Bot.kt' },
  projectFiles: /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/i,
  references: namesUsed,

  installHints: {
    linux:
      'Install a JDK, and the Kotlin compiler from kotlinlang.org, or run: sudo snap install --classic kotlin',
    darwin: 'Run: brew install kotlin',
    win32:
      'Install a JDK from adoptium.net, and unpack the Kotlin compiler from kotlinlang.org as C:\\kotlinc',
  },
  candidates: () =>
    findPrograms(
      [process.platform === 'win32' ? 'kotlinc.bat' : 'kotlinc'],
      [
        '%KOTLIN_HOME%/bin',
        '~/.sdkman/candidates/kotlin/*/bin',
        '/snap/kotlin/current/bin',
        '/opt/kotlinc/bin',
        ...versionManagerFolders('kotlin').map((folder) => folder.replace(/bin$/, 'kotlinc/bin')),
        'C:/kotlinc/bin',
        '%ProgramFiles%/kotlinc/bin',
        '~/scoop/apps/kotlin/current/bin',
        ...condaFolders('libexec/kotlin/bin'),
        ...condaFolders('Library/libexec/kotlin/bin'),
        '%ProgramFiles%/JetBrains/IntelliJ*/plugins/Kotlin/kotlinc/bin',
        '/Applications/IntelliJ*/Contents/plugins/Kotlin/kotlinc/bin',
      ],
    ),
  probe: probeKotlin,

  recode: (content) => allowingOldFunctions(decodeText(content)),
  build: compile,
  sample: { path: 'sample.kt', text: 'fun main() = println("ready")' },

  launch(build) {
    const { machine, jar } = kotlinOf(build.toolchain);
    const libraries = ['kotlin-stdlib', 'kotlin-reflect'].map(jar).join(delimiter);
    const { args } = runClass(build, build.entry, [jar(coroutines)]);
    // Classes on the boot path are not verified. Some of Kotlin's are so large that it takes a turn.
    return { program: machine, args: [`-Xbootclasspath/a:${libraries}`, ...args] };
  },

  highlighting: 'Kotlin',
  syntax: { ignored: [slashComments] },
  remedies,
  debugger: { ...java.debugger, compile: (args) => args },
};

/** Compiles all but tests and other programs, or failing that, the files that the main file uses. */
async function compile(context: BuildContext): Promise<string> {
  const { toolchain, mainFile, run } = context;
  const { home, machine, jar } = kotlinOf(toolchain);
  const sources = await readFiles(context, /\.(kt|java)$/);
  const { main, others } = splitMain(sources, mainFile);
  const mainClass = mainClassOf(main);
  if (!mainClass) throw new BuildFailure('The bot has no fun main.');

  const code = others.filter((file) => !isTest(file));
  const used = usedFrom(main, code, declaredIn);
  const parts = code.filter((file) =>
    isJava(file.path) ? used.includes(file) : !definesMain.test(file.text),
  );
  const args = [
    ...machineOptions,
    ...'-XX:TieredStopAtLevel=1 -Xmx2g -Xms256m -Xss4m -Dkotlin.colors.enabled=false'.split(' '),
    '-cp',
    jar('kotlin-compiler'),
    'org.jetbrains.kotlin.cli.jvm.K2JVMCompiler',
    '-kotlin-home',
    home,
    '-cp',
    jar(coroutines),
    ...compilerOptions,
  ];
  const classPath = ['classes', jar('kotlin-stdlib'), jar(coroutines)].join(delimiter);
  // Kotlin's compiler reads the Java files, but makes no classes of them.
  const compileBoth = (paths: readonly string[]) => async () => {
    await run({ program: machine, args: [...args, ...paths] });
    if (paths.some(isJava))
      await run(javaCompiler(machine, ['-cp', classPath, ...paths.filter(isJava)]));
  };
  await firstToBuild(distinctChoices([main, ...parts], used).map(compileBoth)).catch(
    namingPackage((output) => missingPackage(sources, output)),
  );
  return mainClass;
}
