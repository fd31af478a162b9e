import { InputError } from '../../../input-error';
import type { SourceFile, SourceTree } from '../../kit';
import { Includes, pathFrom } from './includes';
import { fileName, isCompiled, mainOffset, readSource, type Source } from './source';
import { chooseStrategy, type ClassDefinition, findStrategies } from './strategies';

const kitFolder = 'ringside-kit';
const adapter = `${kitFolder}/adapter.cpp`;
const factory = `${kitFolder}/factory.cpp`;
const coreHeader = `${kitFolder}/game/core.h`;

/**
 * Fits a student's `MoveStrategy` to the kit, whether it comes alone or inside the course project.
 * Its files keep their paths and line numbers, so that a compiler's complaint makes sense.
 */
export function arrangeSubmission(bot: SourceTree, kitFiles: readonly SourceFile[]): SourceTree {
  const kit = kitFiles.map(({ path, text }) => ({ path: `${kitFolder}/${path}`, text }));
  const sources = bot.files.map(readSource);
  const course = sources.filter((file) => isCourseFile(file, kit));
  const own = sources.filter((file) => !course.includes(file));
  const strategies = findStrategies(own);
  if (strategies.length === 0) {
    if (!sources.some(hasMain) || findStrategies(course).length > 0) refuseEmptyProject(sources);
    return bot;
  }

  const strategy = chooseStrategy(strategies, [...course, ...own.filter(hasMain)]);
  const isNeeded = (file: Source) => file === strategy.file || defines(file, strategy.name);
  const kept = own.filter((file) => !hasMain(file) || isNeeded(file)).map(withoutMain);
  const includes = new Includes([...kept, ...kit]);
  const files = [
    ...kit.map((file) => (file.path === coreHeader ? withUsings(file, kept) : file)),
    ...kept.map((file) => ({ path: file.path, text: includes.repaired(file) })),
  ];
  return {
    mainFile: adapter,
    files: withFactory(files, strategy, hostOf(strategy, kept, includes)),
  };
}

/** A file that the kit replaces. The name is not enough: a student's helper may share it. */
function isCourseFile(file: Source, kit: readonly SourceFile[]): boolean {
  const header = fileName(file.path).replace(/\.[^.]+$/, '.h');
  if (header === 'define.h') return /\bvecstring\b/.test(file.code);
  const name = kit
    .find(({ path }) => fileName(path) === header)
    ?.path.match(/\/([A-Z]\w+)\.h$/)?.[1];
  if (name === undefined) return false;
  return /(^|\/)game\/[^/]+$/i.test(file.path) || defines(file, name);
}

/** Whether it holds the class, or the body of its constructor or of another of its methods. */
function defines({ code }: Source, name: string): boolean {
  const definition = String.raw`\bclass\s+${name}\s*[:{]|\b${name}::~?\w+\s*\([^;{]*\{`;
  return new RegExp(definition).test(code);
}

function refuseEmptyProject(sources: readonly Source[]): void {
  if (!sources.some(({ code }) => /\bMoveStrategy\b/.test(code))) return;
  throw new InputError(
    'The bot has no strategy of its own. Add the files of a class that derives from MoveStrategy.',
  );
}

function hasMain(file: Source): boolean {
  return mainOffset(file) >= 0;
}

/** A `main` that a student left beside the strategy, to try it out, gives way to the adapter's. */
function withoutMain(file: Source): Source {
  if (!hasMain(file)) return file;
  const offset = mainOffset(file);
  const text = `${file.text.slice(0, offset)}unused_${file.text.slice(offset)}`;
  return readSource({ path: file.path, text });
}

/** Opens `std` only for code that relies on it, as it would clash with a global such as `map`. */
function withUsings(header: SourceFile, files: readonly Source[]): SourceFile {
  const bareName =
    /(?<![\w:.>])(?:(?:cout|cerr)\s*<<|(?:map|set|queue|stack|priority_queue)<|stringstream\b)/;
  const isRelied = files.some(
    ({ code }) => bareName.test(code) && !/\busing\s+namespace\s+std\b/.test(code),
  );
  return isRelied ? { ...header, text: `${header.text}\nusing namespace std;\n` } : header;
}

/**
 * A compiled file that already sees the class. Creating the strategy from there means that a
 * header with no guard, or with globals in it, is included no more often than its author did.
 */
function hostOf({ file }: ClassDefinition, kept: readonly Source[], includes: Includes): string {
  if (isCompiled(file)) return file.path;
  const included = kept.flatMap((other) => includes.of(other));
  const host = kept.find(
    (other) =>
      isCompiled(other) && !included.includes(other.path) && includes.of(other).includes(file.path),
  );
  return host?.path ?? factory;
}

function withFactory(files: SourceFile[], strategy: ClassDefinition, host: string): SourceFile[] {
  const creation = `

namespace ringside {
::MoveStrategy* createStrategy(char ringsideTeam) { return new ::${strategy.fullName}(ringsideTeam); }
}
`;
  if (host !== factory) {
    return files.map((file) =>
      file.path === host ? { ...file, text: file.text + creation } : file,
    );
  }
  const headers = [coreHeader, strategy.file.path].map(
    (path) => `#include "${pathFrom(factory, path)}"`,
  );
  return [...files, { path: factory, text: headers.join('\n') + creation }];
}
