import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listFolder } from '@main/files/list-folder';
import { executableName, isFile } from '../find-programs';
import { askProgram } from '../probe';
import type { Toolchain } from '../runtime';

/** The first whose compiler knows global usings. */
const oldestMajor = 6;

/** Finds the SDK's own compiler, which needs no project file and restores no packages. */
export async function probeSdk(path: string): Promise<Toolchain> {
  const output = await askProgram({ program: path, args: ['--list-sdks'] });
  const sdks = Array.from(output.matchAll(/^(\d+\.\S+) \[(.+)\]/gm));
  const [, version, sdkFolder] = sdks.at(-1) ?? [];
  if (!version || !sdkFolder)
    throw new Error('The program has no .NET SDK. Bots need the SDK, not only the runtime.');
  const major = Number.parseInt(version);
  if (major < oldestMajor)
    throw new Error(`The program is .NET ${version}. Bots need ${oldestMajor} or newer.`);

  const root = realpathSync(dirname(sdkFolder));
  const packs = join(root, 'packs', 'Microsoft.NETCore.App.Ref');
  const pack = listFolder(packs).findLast((name) => name.startsWith(`${major}.`));
  const compiler = join(root, 'sdk', version, 'Roslyn', 'bincore', 'csc.dll');
  if (!pack || !isFile(compiler))
    throw new Error(`The SDK of .NET ${version} is incomplete. Install it again.`);
  return {
    program: join(root, executableName('dotnet')),
    version: `.NET ${version}`,
    // conda keeps .NET inside `lib`, beside the C++ library that it is linked with.
    parts: [/[\\/]lib[\\/]dotnet$/.test(root) ? dirname(root) : root],
    paths: { compiler, pack: join(packs, pack), framework: pack },
  };
}

export function sdkOf({ paths: { compiler = '', pack = '', framework = '' } = {} }: Toolchain) {
  const major = Number.parseInt(framework);
  const libraries = join(pack, 'ref', `net${major}.0`);
  return {
    major,
    framework,
    compiler,
    libraries: listFolder(libraries)
      .filter((name) => name.endsWith('.dll'))
      .map((name) => join(libraries, name)),
    regexGenerator: join(pack, 'analyzers/dotnet/cs/System.Text.RegularExpressions.Generator.dll'),
  };
}
