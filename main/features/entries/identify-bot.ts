import { parse } from 'node:path/posix';
import { InputError } from '@shared/input-error';
import { compareMerits } from '@shared/ranking';
import { listed } from '@shared/words';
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

interface SourceFile {
  readonly path: string;
  readonly text: string;
  readonly runtime: Runtime;
}

const usualMainNames = ['main', '__main__', 'bot', 'mybot', 'player', 'index', 'answer'];

/** A source file or a header, in any language. */
export function isCodeFile(path: string): boolean {
  return runtimeOfCode(path) !== undefined;
}

export function isHeaderFile(path: string): boolean {
  return runtimeOfHeader(path) !== undefined;
}

export function isTestFile(path: string): boolean {
  return /(^|[/_.-])(tests?|spec|setup)([/_.-]|$)/i.test(path);
}

/** Works out a bot's language and, unless that is given, which of its files to start. */
export function identifyBot(files: readonly BotFile[], name: string, mainFile?: string): BotSource {
  const sources = sourceFilesAmong(withoutStrayScripts(files, name));
  const given = files.filter(({ path }) => path === mainFile);
  const main = chooseMainFile(given.length > 0 ? sourceFilesAmong(given) : sources, name);
  const texts = [
    main,
    ...sources.filter((file) => file.path !== main.path && file.runtime === main.runtime),
  ];
  const unreadable = texts.find(({ text }) => !isPlainText(text));
  if (unreadable) throw new InputError(`${unreadable.path}: ${notPlainText}`);
  const language = main.runtime.dialect?.(texts.map(({ text }) => text)) ?? main.runtime.id;
  return { language, mainFile: main.path, files };
}

/**
 * A subclass has no `main` when a game's kit starts it, so any script beside it, such as one that
 * plots results, would seem the better choice. Only a script named like a bot is.
 */
function withoutStrayScripts(files: readonly BotFile[], name: string): readonly BotFile[] {
  const isStartedByKit = ({ path, content }: BotFile) =>
    runtimeOfCode(path)?.startedByKit?.test(decodeText(content));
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

function chooseMainFile(sources: readonly SourceFile[], name: string): SourceFile {
  const imported = importedNames(sources);
  const [best, second] = sources
    .map((file) => {
      const stem = parse(file.path).name.toLowerCase();
      const usualName = usualMainNames.indexOf(stem);
      const merit = [
        Number(file.runtime.entryPoint?.test(file.text) ?? true),
        Number(!isTestFile(file.path)),
        Number(!imported.has(stem)),
        usualName === -1 ? 0 : usualMainNames.length - usualName,
        Number(stem === name.toLowerCase()),
        -file.path.split('/').length,
      ];
      return { file, merit };
    })
    .sort((first, other) => compareMerits(first.merit, other.merit));

  if (!best) {
    const extensions = new Set(runtimes.flatMap((runtime) => runtime.extensions));
    throw new InputError(
      `The submission has no source code that Ringside can run (${[...extensions].join(' ')}).`,
    );
  }
  // With no entry point at all, either a game's kit supplies one or the compiler will say so.
  const canStart = best.merit[0] === 1;
  if (canStart && second && compareMerits(best.merit, second.merit) === 0) {
    throw new InputError(
      `Either ${listed([best.file.path, second.file.path], 'or')} could be the bot. ` +
        'Rename the bot’s main file to "main", or add the files one by one.',
    );
  }
  return best.file;
}

/** Every word on a line that brings in other code. A file named there is a helper. */
function importedNames(sources: readonly SourceFile[]): Set<string> {
  const lines = sources.flatMap(({ text }) =>
    text.split('\n').filter((line) => /\b(import|from|require|include)(_once)?\b/.test(line)),
  );
  const modules = lines.map((line) => line.replace(/^\s*from\s+(\w+)\s+import\b.*/, '$1'));
  return new Set(
    modules
      .join('\n')
      .toLowerCase()
      .split(/[^\p{L}\p{N}_-]+/u),
  );
}
