import { extname, parse } from 'node:path/posix';
import { InputError } from '@shared/input-error';
import { type Language, languages } from '@shared/languages';
import { compareMerits } from '@shared/ranking';
import { listed } from '@shared/words';
import type { BotFile, BotSource } from '@main/files/bot-source';
import { decodeText, notPlainText } from '@main/files/decode-text';
import { isPlainText } from '@main/files/file-text';
import { isExecutable, shebangOf } from '@main/runner/languages/executable';
import { runtimes } from '@main/runner/languages/registry';
import { pythonDialect } from './python-dialect';

interface SourceFile {
  readonly path: string;
  readonly text: string;
  readonly language: Language;
}

const usualMainNames = ['main', '__main__', 'bot', 'mybot', 'player', 'index', 'answer'];
const subclass = /\b(class|struct)\s+\w+(\s+final)?\s*:\s*\w/;

export function languageByExtension(path: string): Language | undefined {
  const extension = /\.d\.ts$/i.test(path) ? '' : extname(path).toLowerCase();
  return languages.find((language) => runtimes[language].extensions.includes(extension));
}

export function isSourceFile(path: string): boolean {
  return languageByExtension(path) !== undefined;
}

export function isHeaderFile(path: string): boolean {
  return runtimes.cpp.headerExtensions?.includes(extname(path).toLowerCase()) ?? false;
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
    ...sources.filter((file) => file.path !== main.path && file.language === main.language),
  ];
  const unreadable = texts.find(({ text }) => !isPlainText(text));
  if (unreadable) throw new InputError(`${unreadable.path}: ${notPlainText}`);
  const language = main.language.startsWith('python')
    ? pythonDialect(texts.map(({ text }) => text))
    : main.language;
  return { language, mainFile: main.path, files };
}

/**
 * A C++ subclass has no `main` when a game's kit starts it, so any script beside it, such as one
 * that plots results, would seem the better choice. Only a script named like a bot is.
 */
function withoutStrayScripts(files: readonly BotFile[], name: string): readonly BotFile[] {
  const isCpp = ({ path }: BotFile) => isHeaderFile(path) || languageByExtension(path) === 'cpp';
  if (!files.some((file) => isCpp(file) && subclass.test(decodeText(file.content)))) return files;
  const botNames = new Set([...usualMainNames, name.toLowerCase()]);
  return files.filter((file) => {
    const language = languageByExtension(file.path);
    if (isCpp(file) || (language && runtimes[language].entryPoint)) return true;
    return language !== undefined && botNames.has(parse(file.path).name.toLowerCase());
  });
}

/** Files in a known language; failing those, programs and scripts, or a lone C++ header. */
function sourceFilesAmong(files: readonly BotFile[]): SourceFile[] {
  for (const recognise of [
    ({ path }: BotFile) => languageByExtension(path),
    languageByContent,
    headerLanguage,
  ]) {
    const sources = files.flatMap((file): SourceFile[] => {
      const language = recognise(file);
      if (!language) return [];
      return [
        {
          path: file.path,
          language,
          text: language === 'executable' ? '' : decodeText(file.content),
        },
      ];
    });
    if (sources.length > 0) return sources;
  }
  return [];
}

function languageByContent({ content }: BotFile): Language | undefined {
  const shebang = shebangOf(content) ?? '';
  if (/\bpython/.test(shebang)) return 'python3';
  if (/\bnode\b/.test(shebang)) return 'javascript';
  if (/\bphp/.test(shebang)) return 'php';
  return isExecutable(content) ? 'executable' : undefined;
}

function headerLanguage({ path }: BotFile): Language | undefined {
  return isHeaderFile(path) ? 'cpp' : undefined;
}

function chooseMainFile(sources: readonly SourceFile[], name: string): SourceFile {
  const imported = importedNames(sources);
  const [best, second] = sources
    .map((file) => {
      const stem = parse(file.path).name.toLowerCase();
      const usualName = usualMainNames.indexOf(stem);
      const merit = [
        Number(runtimes[file.language].entryPoint?.test(file.text) ?? true),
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
    const extensions = new Set(languages.flatMap((language) => runtimes[language].extensions));
    throw new InputError(
      `It holds no source code that Ringside can run (${[...extensions].join(' ')}).`,
    );
  }
  // With no entry point at all, either a game's kit supplies one or the compiler will say so.
  const canStart = best.merit[0] === 1;
  if (canStart && second && compareMerits(best.merit, second.merit) === 0) {
    throw new InputError(
      `Either ${listed([best.file.path, second.file.path], 'or')} could be the bot. ` +
        'Name the one to start "main", or add them one by one.',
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
