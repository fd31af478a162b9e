import { posix } from 'node:path';
import type { SourceFile } from '@shared/games/kit';
import { nearestAbove } from '../project-files';
import { captures } from '../references';

/** What MSBuild would compile a main file with. Projects that it refers to are merged into it. */
export interface Project {
  readonly sources: readonly SourceFile[];
  /** Null where there is no project file to say. */
  readonly hasImplicitUsings: boolean | null;
  /** What follows `global using`, for each one that a project file adds. */
  readonly usings: readonly string[];
  readonly constants: readonly string[];
  readonly packages: readonly string[];
}

export const projectFileNames = /\.(csproj|projitems)$|\/Directory\.Build\.props$/i;
/** Made by the IDE. They repeat from one project to the next, and change nothing that runs. */
const generated = /\/(obj|bin)\/|AssemblyInfo\.cs$|AssemblyAttributes\.cs$/i;
/** Comments, and the settings of a debug build. */
const ignored = /<!--[^]*?-->|<(\w+)\s[^<>]*==\s*'Debug[^<>]*(?<!\/)>[^]*?<\/\1>/g;

export function projectOf(
  main: SourceFile,
  allSources: readonly SourceFile[],
  projectFiles: readonly SourceFile[],
): Project {
  const files = projectFiles.map(({ path, text }) => ({ path, text: text.replace(ignored, '') }));
  const shared = files.filter(({ path }) => /\.props$/i.test(path));
  const projects = files.filter((file) => !shared.includes(file));
  const sources = allSources.filter(({ path }) => !generated.test(path));

  const [own] = nearestAbove(projects, main.path);
  if (!own) {
    const loose = sources.filter(({ path }) => nearestAbove(projects, path).length === 0);
    return { sources: loose, hasImplicitUsings: null, usings: [], constants: [], packages: [] };
  }
  const merged = new Set([own]);
  for (const project of merged) {
    const wanted = [
      ...pathsIn(project, 'ProjectReference', 'Include'),
      ...pathsIn(project, 'Import', 'Project'),
    ];
    for (const other of projects.filter(isAmong(wanted))) merged.add(other);
  }

  const settings = [...nearestAbove(shared, own.path), ...merged].map(({ text }) => text).join('');
  const constants = captures(settings, /<DefineConstants\b[^<>]*>([^<]*)/g);
  return {
    sources: [...new Set([...merged].flatMap((project) => compiledBy(project, projects, sources)))],
    hasImplicitUsings: /<ImplicitUsings>\s*(enable|true)/i.test(settings),
    usings: tagsIn(settings, 'Using').flatMap(usingOf),
    constants: constants
      .flatMap((list) => list.split(/\s*[;,]\s*/))
      .filter((word) => /^\w+$/.test(word)),
    packages: tagsIn(settings, 'PackageReference').flatMap((tag) => valueOf(tag, 'Include') ?? []),
  };
}

function compiledBy(
  project: SourceFile,
  projects: readonly SourceFile[],
  sources: readonly SourceFile[],
): SourceFile[] {
  // Projects for .NET Framework list their files. Newer ones take all that their folder holds.
  const takesAll =
    /\bSdk\s*=|<Sdk\b/.test(project.text) &&
    !/<EnableDefault(Compile)?Items>\s*false/i.test(project.text);
  const isRemoved = isAmong(pathsIn(project, 'Compile', 'Remove'));
  const isIncluded = isAmong(pathsIn(project, 'Compile', 'Include'));
  const isExcluded = isAmong(pathsIn(project, 'Compile', 'Exclude'));
  return sources.filter(
    (file) =>
      (isIncluded(file) && !isExcluded(file)) ||
      (takesAll && nearestAbove(projects, file.path).includes(project) && !isRemoved(file)),
  );
}

function usingOf(tag: string): string[] {
  const [target, alias] = [valueOf(tag, 'Include'), valueOf(tag, 'Alias')];
  if (!target) return [];
  if (alias) return [`${alias} = ${target}`];
  return [valueOf(tag, 'Static')?.toLowerCase() === 'true' ? `static ${target}` : target];
}

function tagsIn(xml: string, element: string): string[] {
  return xml.match(new RegExp(String.raw`<${element}\s[^<>]*>`, 'g')) ?? [];
}

function valueOf(tag: string, attribute: string): string | undefined {
  return new RegExp(String.raw`\s${attribute}\s*=\s*(["'])(.*?)\1`).exec(tag)?.[2];
}

/** Paths from the build's folder, which may have wildcards. */
function pathsIn({ path, text }: SourceFile, element: string, attribute: string): string[] {
  return tagsIn(text, element)
    .flatMap((tag) => valueOf(tag, attribute)?.split(';') ?? [])
    .map((value) => value.trim().replace('$(MSBuildThisFileDirectory)', '').replaceAll('\\', '/'))
    .map((value) => posix.join(posix.dirname(path), value));
}

/** In any case, as these files are mostly written on Windows. */
function isAmong(patterns: readonly string[]): (file: SourceFile) => boolean {
  const wildcards: Record<string, string> = {
    '**/': '(?:.*/)?',
    '**': '.*',
    '*': '[^/]*',
    '?': '[^/]',
  };
  // A real pattern has few wildcards, and many would take for ever to match.
  const plain = patterns.filter((pattern) => pattern.split(/\*\*?/).length <= 5);
  const expressions = plain.map((pattern) => {
    const source = pattern.replace(
      /\*\*\/?|[*?.+^$|()[\]{}]/g,
      (sign) => wildcards[sign] ?? `\\${sign}`,
    );
    return new RegExp(`^${source}$`, 'i');
  });
  return ({ path }) => expressions.some((expression) => expression.test(path));
}
