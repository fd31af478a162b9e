import type { Language } from '@shared/languages';
import { kilobyte } from '@shared/limits';
import type { BotFile } from '@main/files/bot-source';
import { decodeText } from '@main/files/decode-text';
import { isHeaderFile, languageByExtension } from './identify-bot';

const bytesSearched = 256 * kilobyte;

/** Beside a bot called `random.py`, `import random` still means Python's own. */
const standardPythonModules = new Set(
  'random math sys os time json re copy string queue heapq collections itertools'.split(' '),
);

const captures = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), (match) => match.slice(1).join(''));

/** `./lib/util.js` needs whatever is called `lib` here, and `util.h` whatever is called `util`. */
function firstStep(path: string): string {
  const [first = '', ...rest] = path.split(/[/\\]+/).filter((part) => part !== '' && part !== '.');
  return rest.length > 0 ? first : first.replace(/\.\w+$/, '');
}

const inPython = (text: string) =>
  captures(text, /^[ \t]*(?:from[ \t]+(?:\.[ \t]+import|\.?(\S+))|import[ \t]([^#;\n]+))/gm)
    .flatMap((list) => list.split(','))
    .map((module) => module.trim().replace(/[.\s][^]*/, ''))
    .filter((module) => !standardPythonModules.has(module));

const inJavaScript = (text: string) =>
  captures(text, /\b(?:require|import|from)[ (]{0,3}['"`](\.\/[^'"`\n]+)/g).map(firstStep);

const inC = (text: string) =>
  captures(text, /^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm).map(firstStep);

/** Java names a class of its own package without importing it. */
function inJava(text: string): string[] {
  const code = text.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?/g, ' ');
  const declared = new Set(captures(code, /\b(?:class|interface|enum|record)\s+(\w+)/g));
  const libraryClasses = new Set(captures(code, /^import[ \t]+javax?\.[\w.]*\.(\w+);/gm));
  return captures(code, /^import[ \t]+(?:static[ \t]+)?(\w+)|\b(\p{Lu}[\p{L}\d_]*)/gmu).filter(
    (name) => !declared.has(name) && !libraryClasses.has(name),
  );
}

const finders: Record<Language, (text: string) => string[]> = {
  javascript: inJavaScript,
  typescript: inJavaScript,
  python3: inPython,
  python2: inPython,
  java: inJava,
  php: (text) =>
    captures(text, /\b(?:require|include)(?:_once)?\b[^'";\n]{0,40}['"]([^'"\n]+)/g).map(firstStep),
  c: inC,
  cpp: inC,
  rust: (text) => captures(text, /^[ \t]*(?:pub[ \t]+)?mod[ \t]+(\w+)[ \t]*;/gm),
  executable: () => [],
};

/** The files and folders beside it that a source file asks for: lower case, with no extension. */
export function referencesOf({ path, content }: BotFile): Set<string> {
  const language = isHeaderFile(path) ? 'cpp' : languageByExtension(path);
  if (!language) return new Set();
  const text = decodeText(content.subarray(0, bytesSearched));
  return new Set(finders[language](text).map((name) => name.toLowerCase()));
}
