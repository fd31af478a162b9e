import { parse } from 'node:path/posix';
import { InputError } from '@shared/input-error';
import { plainText } from '@shared/plain-text';
import type { Program } from '@shared/records/main-choice';
import type { BotFile, BotSource } from '@main/files/bot-source';
import { decodeText, notPlainText } from '@main/files/decode-text';
import { isPlainText } from '@main/files/file-text';
import { executable, isExecutable, shebangOf } from '@main/runner/languages/executable';
import {
  runtimeOfCode,
  runtimeOfHeader,
  runtimeOfSource,
  runtimes,
} from '@main/runner/languages/registry';
import type { Runtime } from '@main/runner/languages/runtime';
import { rankPrograms, type SourceFile, usualMainNames } from './rank-programs';

/** Each may cost a build and a trial. Any file beyond these can still be chosen by hand. */
const maxPrograms = 16;

/** Files that may hold a bot where Ringside cannot get at it. */
// prettier-ignore
const wrappings: readonly (readonly [name: RegExp, advice: string])[] = [
  [/\.(rar|7z|tar|tgz|gz|bz2|xz|zst)$/i, 'is an archive that Ringside cannot open: unpack it and add the folder, or hand in a .zip.'],
  [/\.ipynb$/i, 'is a notebook, which cannot play: save its code as a .py file, and hand that in.'],
  [/\.jar$/i, 'is compiled Java: hand in the .java files instead.'],
];

/** A source file or a header, in any language. */
export function isCodeFile(path: string): boolean {
  return runtimeOfCode(path) !== undefined;
}

export function isHeaderFile(path: string): boolean {
  return runtimeOfHeader(path) !== undefined;
}

/** Works out a bot's language and, unless that is given, which of its files to start. */
export function identifyBot(files: readonly BotFile[], name: string, mainFile?: string): BotSource {
  const sources = sourceFilesAmong(withoutStrayScripts(files, name));
  const given = files.filter(({ path }) => path === mainFile);
  const [main, ...rivals] =
    given.length > 0 ? sourceFilesAmong(given) : programsAmong(files, sources, name);
  if (!main) throw new InputError(whyNoSource(files));

  const unreadable = withItsLanguage(main, sources).find(({ text }) => !isPlainText(text));
  if (unreadable) throw new InputError(`${plainText(unreadable.path)}: ${notPlainText}`);
  const programOf = (file: SourceFile): Program => {
    const texts = withItsLanguage(file, sources).map(({ text }) => text);
    return { mainFile: file.path, language: file.runtime.dialect?.(texts) ?? file.runtime.id };
  };
  const others = rivals.slice(0, maxPrograms - 1).map(programOf);
  return {
    ...programOf(main),
    files,
    ...(others.length > 0 && { choice: { by: 'guess', others } }),
  };
}

function withItsLanguage(main: SourceFile, sources: readonly SourceFile[]): SourceFile[] {
  const alike = sources.filter(
    ({ path, runtime }) => path !== main.path && runtime === main.runtime,
  );
  return [main, ...alike];
}

/** Likeliest first. What was set aside as a stray script, or as a kit's business, comes last. */
function programsAmong(files: readonly BotFile[], sources: readonly SourceFile[], name: string) {
  const ranked = rankPrograms(sources, files, name);
  const subclass = files.find(isStartedByKit);
  if (!subclass) return ranked;
  const seen = new Set(sources.map(({ path }) => path));
  const strays = files.filter(({ path }) => !seen.has(path) && runtimeOfSource(path));
  const scripts = rankPrograms(sourceFilesAmong(strays), files, name);
  const isKitTried = ranked.some(({ runtime }) => runtime.startedByKit);
  return [...ranked, ...(isKitTried ? [] : sourceFilesAmong([subclass])), ...scripts];
}

function whyNoSource(files: readonly BotFile[]): string {
  for (const [pattern, advice] of wrappings) {
    const file = files.find(({ path }) => pattern.test(path));
    if (file) return `${plainText(file.path)} ${advice}`;
  }
  const extensions = new Set(runtimes.flatMap((runtime) => runtime.extensions));
  return `The submission has no source code that Ringside can run (${[...extensions].join(' ')}).`;
}

function isStartedByKit({ path, content }: BotFile): boolean {
  return runtimeOfCode(path)?.startedByKit?.test(decodeText(content)) ?? false;
}

/**
 * A subclass has no `main` when a game's kit starts it, so any script beside it, such as one that
 * plots results, would seem the better choice. Only a script named like a bot is.
 */
function withoutStrayScripts(files: readonly BotFile[], name: string): readonly BotFile[] {
  if (!files.some(isStartedByKit)) return files;
  const botNames = new Set([...usualMainNames, name.toLowerCase()]);
  return files.filter(({ path }) => {
    const runtime = runtimeOfCode(path);
    return runtime && (runtime.entryPoint ?? botNames.has(parse(path).name.toLowerCase()));
  });
}

/** Files in a known language; failing those, programs and scripts, or a lone header. */
function sourceFilesAmong(files: readonly BotFile[]): SourceFile[] {
  for (const recognise of [
    ({ path }: BotFile) => runtimeOfSource(path),
    runtimeOfContent,
    ({ path }: BotFile) => runtimeOfHeader(path),
  ]) {
    const sources = files.flatMap((file): SourceFile[] => {
      const runtime = recognise(file);
      if (!runtime) return [];
      const text = runtime === executable ? '' : decodeText(file.content);
      return [{ path: file.path, runtime, text }];
    });
    if (sources.length > 0) return sources;
  }
  return [];
}

function runtimeOfContent({ content }: BotFile): Runtime | undefined {
  const shebang = shebangOf(content) ?? '';
  return (
    runtimes.find(({ interpreter }) => interpreter?.test(shebang)) ??
    (isExecutable(content) ? executable : undefined)
  );
}
