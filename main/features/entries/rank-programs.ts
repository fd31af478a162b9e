import { parse } from 'node:path/posix';
import { gamesResembled } from '@shared/games/game-tools';
import { kilobyte } from '@shared/limits';
import { compareMerits } from '@shared/ranking';
import type { BotFile } from '@main/files/bot-source';
import { decodeText } from '@main/files/decode-text';
import { byName } from '@main/files/list-folder';
import { executable } from '@main/runner/languages/executable';
import { runtimes } from '@main/runner/languages/registry';
import type { Runtime } from '@main/runner/languages/runtime';

export interface SourceFile {
  readonly path: string;
  readonly text: string;
  readonly runtime: Runtime;
}

export const usualMainNames = ['main', '__main__', 'bot', 'mybot', 'player', 'index', 'answer'];

const bytesSearched = 64 * kilobyte;
const readsInput =
  /stdin|\b(?:raw_)?input\(\)|readl(?:ine|n)|\bcin\b|scanf|\b(?:f?gets|getchar|getline)\b|System\.in\b|fmt\.F?scan|readFileSync\(0/i;
/** A loop, a condition or a call at the left margin, where a module has only definitions. */
const actsWhenRun = /^(?:(?:if|while|for|do|loop|try|await|new)\b|[\w.$]*\()/m;
const namespaces = /^(?:export )?namespace [\w.$]+\s*\{(?:\s*\n)?([ \t]*)([^]*?)(?:^\}|$(?![^]))/gm;

export function isTestFile(path: string): boolean {
  return /(^|[/_.-])(tests?|spec|setup)([/_.-]|$)/i.test(path);
}

/**
 * The file that is likeliest to start the bot, followed by the other programs among `sources`.
 * The order only says what to try first, so a wrong one costs a trial and nothing more.
 */
export function rankPrograms(
  sources: readonly SourceFile[],
  files: readonly BotFile[],
  name: string,
): SourceFile[] {
  if (sources.length < 2) return [...sources];
  const project = new Project(sources, files);
  const ranked = sources
    .map((file) => ({ file, merit: project.meritOf(file, name) }))
    // Of `v1` and `v2`, the later is likelier. A kit does not mind which file is called the main one.
    .sort(
      (one, other) =>
        compareMerits(one.merit, other.merit) ||
        (canStart(one.file) ? byName(other.file.path, one.file.path) : 0),
    );
  return ranked
    .map(({ file }) => file)
    .filter((file, place) => place === 0 || project.isProgram(file));
}

const canStart = ({ runtime, text }: SourceFile) => runtime.entryPoint?.test(text) ?? true;
const stemOf = ({ path }: SourceFile) => parse(path).name.toLowerCase();
const familyOf = ({ runtime }: SourceFile) => runtime.family ?? runtime.id;

/** What one submission's files say about each other. Each is read a fixed number of times. */
class Project {
  private readonly imported: Set<string>;
  /** The names by which its own files and folders could be imported. */
  private readonly modules: Set<string>;
  /** For each script, the others whose names it uses without importing them. */
  private readonly joins: Map<SourceFile, SourceFile[]>;
  private readonly joined: Set<SourceFile>;
  private readonly namedByBuild: Set<string>;
  private readonly players: Set<SourceFile>;
  private readonly familiesWithPlayingHelper: Set<string>;

  constructor(sources: readonly SourceFile[], files: readonly BotFile[]) {
    this.imported = new Set(sources.flatMap(importedNames));
    this.modules = new Set(sources.flatMap(({ path }) => wordsOf(path.replace(/\.\w+$/, ''))));
    this.joins = joinsAmong(sources);
    this.joined = new Set([...this.joins.values()].flat());
    this.namedByBuild = new Set(files.filter(isBuildFile).flatMap(fileNamesIn));
    this.players = new Set(sources.filter(({ text }) => seemsToPlay(text)));
    const helpers = [...this.players].filter((file) =>
      file.runtime.entryPoint ? !canStart(file) : this.imported.has(stemOf(file)),
    );
    const headers = runtimes.filter(({ headerExtensions }) =>
      files.some(
        ({ path, content }) =>
          headerExtensions?.includes(parse(path).ext) && seemsToPlay(decodeText(content)),
      ),
    );
    this.familiesWithPlayingHelper = new Set([
      ...helpers.map(familyOf),
      ...headers.map(({ id }) => id),
    ]);
  }

  meritOf(file: SourceFile, name: string): number[] {
    const stem = stemOf(file);
    const usualName = usualMainNames.indexOf(stem);
    const starts = canStart(file);
    // Files that were imported before must get the same main file, so add only at the end.
    return [
      Number(starts),
      Number(!isTestFile(file.path)),
      Number(starts && this.mayPlay(file)),
      Number(!this.imported.has(stem) && (!this.joined.has(file) || acts(file))),
      usualName === -1 ? 0 : usualMainNames.length - usualName,
      Number(stem === name.toLowerCase()),
      -file.path.split('/').length,
      Number(starts && this.namedByBuild.has(parse(file.path).base.toLowerCase())),
      // Each attempt at a bot tends to be longer than the one before.
      starts ? file.text.length : 0,
    ];
  }

  isProgram(file: SourceFile): boolean {
    if (isTestFile(file.path) && !this.players.has(file)) return false;
    if (file.runtime.entryPoint || file.runtime === executable) return canStart(file);
    if (this.imported.has(stemOf(file))) return acts(file) && this.mayPlay(file);
    return acts(file) || readsInput.test(file.text);
  }

  /** False only when neither the file nor any helper that it could use shows a sign of playing. */
  private mayPlay(file: SourceFile): boolean {
    const parts = new Set([file]);
    for (const part of parts) {
      if (this.players.has(part)) return true;
      for (const other of this.joins.get(part) ?? []) parts.add(other);
    }
    if (!this.familiesWithPlayingHelper.has(familyOf(file))) return false;
    return (
      file.runtime.entryPoint !== undefined ||
      importedNames(file).some((name) => this.modules.has(name))
    );
  }
}

/** The body of a namespace runs too, so it counts as if it stood at the margin. */
function acts({ text }: SourceFile): boolean {
  const bodies = Array.from(text.matchAll(namespaces), ([, indent = '', body = '']) =>
    body.replaceAll(`\n${indent}`, '\n'),
  );
  return [text, ...bodies].some((code) => actsWhenRun.test(code));
}

function joinsAmong(sources: readonly SourceFile[]): Map<SourceFile, SourceFile[]> {
  const scripts = sources.filter(({ runtime }) => runtime.sharedNames);
  const declarations = scripts.flatMap((file) =>
    (file.runtime.sharedNames?.(file.text) ?? []).map((name) => ({ name, file })),
  );
  const byName = Map.groupBy(declarations, ({ name }) => name);
  const usedBy = (script: SourceFile) =>
    [...new Set(script.text.match(/(?<![.\w$])[\w$]+|(?<=\.)[A-Z][\w$]*/g))].flatMap((word) => {
      const owners = byName.get(word)?.map(({ file }) => file) ?? [];
      return owners.includes(script) ? [] : owners;
    });
  return new Map(scripts.map((script) => [script, [...new Set(usedBy(script))]]));
}

function seemsToPlay(text: string): boolean {
  return readsInput.test(text) || gamesResembled([text]).length > 0;
}

function isBuildFile({ path }: BotFile): boolean {
  const { base } = parse(path);
  return /^makefile$/i.test(base) || runtimes.some(({ projectFiles }) => projectFiles?.test(base));
}

function fileNamesIn({ content }: BotFile): string[] {
  return decodeText(content.subarray(0, bytesSearched))
    .toLowerCase()
    .split(/[^\p{L}\p{N}_.+-]+/u);
}

function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[^\p{L}\p{N}_-]+/u)
    .filter(Boolean);
}

/** Every word on a line that brings in other code. A file named there is a helper. */
function importedNames({ text }: SourceFile): string[] {
  return text
    .split('\n')
    .filter((line) => /\b(import|from|require|include)(_once|_relative)?\b/.test(line))
    .map((line) => line.replace(/^\s*from\s+(\w+)\s+import\b.*/, '$1'))
    .flatMap((line) => [...wordsOf(line), ...dottedNamesIn(line)]);
}

/** A name such as `game.state` at the end of a quoted path, which may or may not have an extension. */
function dottedNamesIn(line: string): string[] {
  const names = line.toLowerCase().match(/(?<=['"/])[\w-]+(?:\.[\w-]+)+(?=['"])/g) ?? [];
  return names.flatMap((name) => [name, parse(name).name]);
}
