import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SourceFile } from '@shared/games/kit';
import {
  distinctChoices,
  lineAt,
  namingPackage,
  readFiles,
  splitMain,
  usedFrom,
} from '../project-files';
import { type BuildContext, firstToBuild } from '../runtime';
import { type Project, projectFileNames, projectOf } from './project';
import { sdkOf } from './sdk';
import { declaredIn, isProgram, isTest, mainTypeOf } from './source';

const assembly = 'bot.dll';

export const dotnetEnvironment = {
  // It maps code through a file far larger than the sandbox allows, and slows every start.
  DOTNET_EnableWriteXorExecute: '0',
  // Numbers are then read and printed alike on every computer, and ICU need not be installed.
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY: '0',
  // A match has one core.
  DOTNET_gcServer: '0',
  DOTNET_gcConcurrent: '0',
  DOTNET_TieredPGO: '0',
};

const implicitUsings = [
  '',
  '.Collections.Generic',
  '.IO',
  '.Linq',
  '.Net.Http',
  '.Threading',
  '.Threading.Tasks',
].map((name) => `System${name}`);

/** Compiles the main file's project, or failing that, only the files that the main file uses. */
export async function compile(context: BuildContext): Promise<string> {
  const { toolchain, folder, mainFile, run } = context;
  const sdk = sdkOf(toolchain);
  const everything = await readFiles(context, /\.cs$/);
  const { main } = splitMain(everything, mainFile);
  const project = projectOf(main, everything, await readFiles(context, projectFileNames));
  const others = project.sources.filter((file) => file !== main && !isTest(file.text));
  const parts = others.filter(({ text }) => !isProgram(text));
  const usingsOnly = parts.filter(({ text }) => /^[ \t]*global\s+using\b/m.test(text));
  const used = usedFrom(main, others, declaredIn);
  const choices = distinctChoices([main, ...parts], [...new Set([...used, ...usingsOnly])]);

  const write = (name: string, lines: readonly string[]) =>
    writeFile(join(folder, name), lines.join('\n'));
  const globally = (usings: readonly string[]) => usings.map((using) => `global using ${using};`);
  await write('ImplicitUsings.cs', globally(implicitUsings));
  await write('ProjectUsings.cs', globally(project.usings));
  // In a file, as they would not fit on one command line on Windows.
  await write('options.rsp', optionsFor(sdk, project, main));
  await write('bot.runtimeconfig.json', [
    JSON.stringify({
      runtimeOptions: {
        framework: { name: 'Microsoft.NETCore.App', version: `${sdk.major}.0.0-0` },
      },
    }),
  ]);

  // With no project file, the bot was written either in a new project or on a contest's site.
  const usings = project.hasImplicitUsings === null ? [true, false] : [project.hasImplicitUsings];
  const attempts = usings.flatMap((isImplicit) =>
    choices.map((paths) => () => {
      const files = ['ProjectUsings.cs', ...(isImplicit ? ['ImplicitUsings.cs'] : []), ...paths];
      const args = ['exec', sdk.compiler, '-noconfig', '-optimize+', '@options.rsp', ...files];
      return run({ program: toolchain.program, args, env: dotnetEnvironment });
    }),
  );
  await firstToBuild(attempts).catch(
    namingPackage((output) => missingPackage(project, everything, output)),
  );
  return assembly;
}

function optionsFor(sdk: ReturnType<typeof sdkOf>, project: Project, main: SourceFile): string[] {
  const mentions = (pattern: RegExp) =>
    [main, ...project.sources].some(({ text }) => pattern.test(text));
  const versions = Array.from(
    { length: sdk.major - 4 },
    (_, index) => `NET${index + 5}_0_OR_GREATER`,
  );
  const constants = ['RELEASE', 'TRACE', 'NET', 'NETCOREAPP', ...versions, ...project.constants];
  // From C# 14, `field` in a property no longer means the bot's own variable of that name.
  const hasOwnField =
    sdk.major >= 10 && mentions(/(?<!\b(?:return|ref|out|in)|=>)(?<=[\w>\]])[ \t]+field\s*[;=,)]/);
  const mainType = mainTypeOf(main.text);
  return [
    ...'-nologo -warn:0 -unsafe -nullable:annotations -debug:embedded -deterministic'.split(' '),
    ...'-codepage:65001 -utf8output'.split(' '),
    `-out:${assembly}`,
    `-langversion:${hasOwnField ? '13' : 'latest'}`,
    `-define:${constants.join(';')}`,
    ...(mainType ? [`-main:${mainType}`] : []),
    ...(mentions(/\[GeneratedRegex\b/) ? [`-analyzer:"${sdk.regexGenerator}"`] : []),
    ...sdk.libraries.map((path) => `-reference:"${path}"`),
  ];
}

/** The first `using` that names nothing, by its package's name if the project file gives one. */
function missingPackage({ packages }: Project, sources: readonly SourceFile[], output: string) {
  const unknown = /^(.+)\((\d+),\d+\): error CS02(?:46|34)/gm;
  const [namespace] = Array.from(output.matchAll(unknown)).flatMap(
    ([, path = '', line = '']) =>
      /^\s*(?:global )?using (?:static )?([\w.]+);/.exec(lineAt(sources, path, line))?.[1] ?? [],
  );
  if (!namespace) return undefined;
  const named = packages.find((name) =>
    `${namespace}.`.toLowerCase().startsWith(`${name.toLowerCase()}.`),
  );
  return named ?? namespace;
}
