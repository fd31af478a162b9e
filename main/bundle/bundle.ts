import { extname } from 'node:path';
import { InputError } from '@shared/input-error';
import { listed } from '@shared/words';
import { withUserPath } from '@main/files/file-errors';
import { c, cpp } from '@main/runner/languages/c';
import { isFile } from '@main/runner/languages/find-programs';
import { isSourceOf } from '@main/runner/languages/registry';
import { Flattener } from './flatten';
import { absent, Macros, present } from './macros';
import { print } from './print';
import { Project } from './project';
import { directiveOf, type Line, madeLine } from './tokens';
import { nextSource, privateMacros, separateNames, type Unit, wordsIn } from './units';

/** As a compiler's -I, -D and -U. */
export interface BundleOptions {
  readonly include?: readonly string[];
  readonly define?: readonly string[];
  readonly undefine?: readonly string[];
}

export interface Bundle {
  readonly text: string;
  /** The source files, the main one first. */
  readonly sources: readonly string[];
  readonly headerCount: number;
  readonly warnings: readonly string[];
}

/** Packs a C or C++ program into one file. It runs nothing, and needs no compiler. */
export async function bundle(file: string, options: BundleOptions = {}): Promise<Bundle> {
  const project = await withUserPath(file, () => openProject(file, options.include ?? []));
  const isCpp = extname(file) !== '.c';
  const macros = new Macros();
  for (const name of options.undefine ?? []) macros.own.add(name);
  const preamble = (options.define ?? []).map((definition) => define(definition, macros));
  const flattener = new Flattener(project, macros, isCpp);
  const { extensions } = isCpp ? cpp : c;

  const found: Unit[] = [];
  for (let source: string | undefined = project.mainFile; source !== undefined;) {
    const unit = { file: source, lines: flattener.flatten(source) };
    found.push(unit);
    for (const name of privateMacros(unit)) macros.set(name, absent);
    const candidates = project.sourcesNear(flattener.used, extensions);
    const packed = found.flatMap(({ lines }) => lines);
    source = nextSource(project, candidates, flattener.used, packed, isCpp);
  }

  const { units, clashes } = separateNames(found, isCpp);
  const lines = units.flatMap((unit, index): Line[] => {
    // A source file's own macros must not reach the files after it.
    const later = wordsIn(units.slice(index + 1).flatMap((other) => other.lines));
    const leaking = [...privateMacros(unit)].filter((name) => later.has(name));
    return [...unit.lines, ...leaking.map((name) => madeLine(`#undef ${name}`))];
  });
  if (lines.length === 0) throw new InputError(`${file}: The file has no code.`);

  const warnings = [...flattener.notes];
  if (clashes.length > 0) {
    warnings.push(
      `Two source files define ${listed(clashes)}. Rename one if the result does not compile.`,
    );
  }
  return {
    text: print([...preamble, ...withoutIdleGuards(lines, flattener.guards)]),
    sources: units.map((unit) => project.nameOf(unit.file)),
    headerCount: flattener.used.size - units.length,
    warnings,
  };
}

function openProject(file: string, includeFolders: readonly string[]): Project {
  const project = new Project(file, includeFolders);
  if (!isFile(file))
    throw new InputError('This path is not a file. Give the source file that has main().');
  if (!isSourceOf(c, file) && !isSourceOf(cpp, file)) {
    throw new InputError('Only C and C++ can be bundled, and this file has no C or C++ extension.');
  }
  return project;
}

function define(definition: string, macros: Macros): Line {
  const [, name, value = '1'] = /^([A-Za-z_]\w*)(?:=(.*))?$/.exec(definition) ?? [];
  if (name === undefined) throw new InputError(`-D takes NAME or NAME=VALUE, not "${definition}".`);
  const line = madeLine(`#define ${name} ${value}`);
  macros.set(name, { ...present, body: line.tokens.slice(3) });
  return line;
}

/** A guard that nothing asks about any more need not be defined. */
function withoutIdleGuards(lines: readonly Line[], guards: ReadonlySet<string>): Line[] {
  const guardIn = (line: Line) => {
    const name = line.tokens[2]?.text ?? '';
    return directiveOf(line) === 'define' && guards.has(name) ? name : null;
  };
  const mentioned = wordsIn(lines.filter((line) => guardIn(line) === null));
  return lines.filter((line) => {
    const guard = guardIn(line);
    return guard === null || mentioned.has(guard);
  });
}
