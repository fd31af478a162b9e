import type { Protocol } from '@shared/games/game';
import type { Language } from '@shared/languages';
import type { Status } from '@shared/records/result';

export interface Symptoms {
  readonly language: Language;
  readonly protocol: Protocol['kind'];
  readonly status: Exclude<Status, 'ok'>;
  readonly isBuilt: boolean;
  /** Our reason, followed by the compiler's or the bot's own words. */
  readonly text: string;
}

/** `$1` in a fix stands for what the pattern captured. No languages means all of them. */
type Remedy = readonly [languages: readonly Language[], pattern: RegExp, fix: string];

const any: Language[] = [];
const python: Language[] = ['python3', 'python2'];
const node: Language[] = ['javascript', 'typescript'];
const cFamily: Language[] = ['c', 'cpp'];

const missing = (what: string) =>
  `${what} was not found. Hand in its source with the bot, or use only the standard library.`;
const argumentsAreText = 'Arguments and input arrive as text. Convert them before doing sums';
const wrongInput = 'It read something other than it expected. Check its input against the rules.';

/** The first that matches wins. */
// prettier-ignore
const remedies: readonly Remedy[] = [
  [any, /too busy to run it|computer stood still/, 'This may not be the bot’s fault. Try again when the computer is quieter.'],
  [any, /looks like a bot for (.+?): is this/, 'Add it to $1 instead.'],
  [any, /MemoryError|OutOfMemory|out of memory|bad_alloc|memory allocation of|allocation failed|Allowed memory size/i, 'It ran out of memory. Use less, or raise the limit in Settings.'],
  [any, /No space left|ENOSPC|File too large|EFBIG/, 'It filled its folder. Write less, or raise the limit in Settings.'],
  [any, /Read-only file system|EROFS|Permission denied|EACCES/, 'A bot may write only to its working folder. Use a relative path.'],
  [any, /Network is unreachable|ENETUNREACH|EAI_AGAIN|name resolution|UnknownHost/, 'Bots have no network. Hand in everything that it needs.'],
  [any, /RecursionError|maximum recursion|StackOverflow|Maximum call stack|overflowed its stack/, 'A function calls itself without end. Check its base case, or use a loop.'],
  [python, /No module named '?([\w.]+)/, missing('The module $1')],
  [['python3'], /Missing parentheses in call|name '(?:xrange|raw_input|unicode|long)' is not defined|attribute '(?:iteritems|has_key)'/, 'This is Python 2 code, run as Python 3. Update it, or make its first line #!/usr/bin/env python2'],
  [['python2'], /SyntaxError/, 'It was run as Python 2. If it is Python 3, write print(…) with brackets and make its first line #!/usr/bin/env python3'],
  [python, /IndentationError|TabError/, 'Its indentation is uneven. Indent with spaces only.'],
  [python, /TypeError: .*(?:'str' and 'int'|'int' and 'str'|concatenate str|not str\b)/, `${argumentsAreText}, with int(…).`],
  [node, /Cannot find (?:module|package) '([^'\n]{1,80})'/, missing('The module $1')],
  [node, /require is not defined|Cannot use import statement/, 'It mixes import and require. Use one: import in a .mjs file, or require in a .cjs file.'],
  [['java'], /package ([\w.]+) does not exist/, missing('The package $1')],
  [['java'], /cannot find symbol/, 'A name is misspelt, or its import or source file is missing.'],
  [['java'], /String cannot be converted to int/, `${argumentsAreText}, with Integer.parseInt(…).`],
  [['java'], /no class with a main method/, 'Give one class a public static void main(String[] args).'],
  [['php'], /undefined function (\w+)/, '$1() is misspelt, or belongs to an extension that is not loaded.'],
  [['php'], /Failed opening required '([^'\n]{1,80})'/, missing('The file $1')],
  [cFamily, /fatal error: '?([\w./+-]+)'?(?:: No such file| file not found)/, missing('The header $1')],
  [cFamily, /undefined reference to .main\b/, 'It needs a main function.'],
  [cFamily, /undefined reference|Undefined symbols/, 'A function is declared but never defined. Hand in every source file.'],
  [cFamily, /not declared in this scope|undeclared|implicit declaration/, 'A name is misspelt, or its #include is missing.'],
  [['rust'], /(?:find crate for|undeclared crate or module|unlinked crate|unresolved import) `(\w+)/, missing('The crate $1')],
  [any, /SIGSEGV|Segmentation fault/, 'It used memory that is not its own. Check array bounds and pointers.'],
  [any, /SyntaxError|Parse error/, 'Mend the syntax at the line that the error names.'],
  [any, /FileNotFound|NoSuchFile|No such file|ENOENT/, 'It opens a file that is not there. Check the name, and use a relative path.'],
  [any, /EOFError|NoSuchElement|InputMismatch|NumberFormat|invalid literal for int|ParseIntError/, wrongInput],
  [python, /^Traceback[^]*^(\w+Error: [^\r\n]{1,160})/m, 'Mend the last line of its own that the traceback names. $1'],
];

/** What most often mends a bot that failed in this way. */
export function likelyFix(symptoms: Symptoms): string {
  for (const [languages, pattern, fix] of remedies) {
    if (languages.length > 0 && !languages.includes(symptoms.language)) continue;
    const match = pattern.exec(symptoms.text);
    if (match) return fix.replace('$1', () => match[1] ?? '');
  }
  return generalAdvice(symptoms);
}

function generalAdvice({ status, protocol, isBuilt }: Symptoms): string {
  if (!isBuilt) return 'Mend the first error, as the others often follow from it.';
  switch (status) {
    case 'invalid':
      return 'Print only replies, exactly as the rules give them. Debug text belongs on stderr.';
    case 'timeout':
      return protocol === 'kept-alive'
        ? 'End each reply with a newline and flush it. Check that it waits for no more input than a turn gives.'
        : 'Print one reply and exit. Look for an endless loop, or a wait for input that never comes.';
    case 'crash':
      return protocol === 'kept-alive'
        ? 'It must keep running, and answer every turn in a loop. Start from its last error, if there is one.'
        : 'It must print a reply every time that it runs. Start from its last error, if there is one.';
  }
}
