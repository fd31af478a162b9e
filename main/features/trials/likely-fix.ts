import type { Protocol } from '@shared/games/game';
import type { Language } from '@shared/languages';
import type { Status } from '@shared/records/result';
import { runtimeOf } from '@main/runner/languages/registry';
import type { Remedy } from '@main/runner/languages/remedies';

export interface Symptoms {
  readonly language: Language;
  readonly protocol: Protocol['kind'];
  readonly status: Exclude<Status, 'ok'>;
  readonly isBuilt: boolean;
  /** Our reason, followed by the compiler's or the bot's own words. */
  readonly text: string;
}

const lacksPackage = /^The bot needs the package/;

/** These explain whatever error follows from them, so they come before a language's own. */
// prettier-ignore
const outsideCauses: readonly Remedy[] = [
  [/too busy to run it|computer was paused or asleep/, 'This may not be the bot’s fault. Try again when the computer is less busy.'],
  [/looks like a bot for (.+?): is this/, 'Add the bot to $1 instead.'],
  [/MemoryError|OutOfMemory|out of memory|bad_alloc|memory allocation of|allocation failed|Allowed memory size/i, 'The bot ran out of memory. Use less memory, or raise the limit in Settings.'],
  [/No space left|ENOSPC|File too large|EFBIG/, 'The bot filled its folder. Write less, or raise the limit in Settings.'],
  [/Read-only file system|EROFS|Permission denied|EACCES/, 'A bot may write only to its working folder. Use a relative path.'],
  [/Network is unreachable|ENETUNREACH|EAI_AGAIN|name resolution|UnknownHost/, 'Bots have no network. Include every file that the bot needs.'],
  [/RecursionError|maximum recursion|StackOverflow|Maximum call stack|overflowed its stack/, 'A function calls itself without end. Check its base case, or use a loop.'],
];

// prettier-ignore
const sourceFaults: readonly Remedy[] = [
  [lacksPackage, 'Bots are built with no network, so each must bring all the code that it uses.'],
  [/expected (?:[‘'`][^\s’'`]+[’'`],? (?:or )?)*[‘'`];[’'`]|expected initializer before|;'? expected/, 'A semicolon is probably missing, on the line that the error names or on the line before.'],
  [/SyntaxError(?!.*JSON)|Parse error/, 'Fix the syntax at the line that the error names.'],
];

/** Only for a bot that ran, as a compiler may name the same exceptions. */
// prettier-ignore
const runFaults: readonly Remedy[] = [
  [/SIGSEGV|Segmentation fault/, 'The bot used an invalid memory address. Check array bounds and pointers.'],
  [/FileNotFound|NoSuchFile|No such file|ENOENT/, 'The bot opens a file that does not exist. Check the name, and use a relative path.'],
  [/EOFError|NoSuchElement|InputMismatch|NumberFormat|invalid literal for int|ParseIntError/, 'The bot read input that it did not expect. Check its input against the rules.'],
  [/SyntaxError.*JSON/, 'The bot read text that is not JSON. Check that the file or the input is not empty.'],
];

const errorLine =
  /\berror(?:\[\w+\]| \w+)?:|^\w+Error:|^\S+:\d+:\d+: (?!warning|note)\w|undefined reference|Undefined symbols/;

/** What most often mends a bot that failed in this way. */
export function likelyFix(symptoms: Symptoms): string {
  const { remedies: own = [], lastRemedy } = runtimeOf(symptoms.language);
  const remedies = [
    ...outsideCauses,
    ...own,
    ...sourceFaults,
    ...(symptoms.isBuilt ? runFaults : []),
    ...(lastRemedy ? [lastRemedy] : []),
  ];
  const text = evidenceOf(symptoms);
  for (const [pattern, fix] of remedies) {
    const match = pattern.exec(text);
    if (match) return fix.replace('$1', () => match[1] ?? '');
  }
  return generalAdvice(symptoms);
}

/** A compiler's warnings, later errors and quotations of the source would each suggest a wrong fix. */
function evidenceOf({ text, isBuilt }: Symptoms): string {
  const [reason = '', ...output] = text.split('\n');
  if (lacksPackage.test(reason)) return reason;
  if (isBuilt) return text;
  const first = output.find((line) => errorLine.test(line));
  return first === undefined ? text : `${reason}\n${first}`;
}

function generalAdvice({ status, protocol, isBuilt }: Symptoms): string {
  if (!isBuilt) return 'Fix the first error, which often causes the others.';
  switch (status) {
    case 'invalid':
      return 'Print only replies, exactly as the rules give them. Debug text belongs on stderr.';
    case 'timeout':
      return protocol === 'kept-alive'
        ? 'End each reply with a newline and flush it. Check that the bot reads no more input than a turn gives.'
        : 'Print one reply and exit. Look for an endless loop, or a wait for input that never comes.';
    case 'crash':
      return protocol === 'kept-alive'
        ? 'The bot must keep running, and answer every turn in a loop. Read its last error first, if there is one.'
        : 'The bot must print a reply every time that it runs. Read its last error first, if there is one.';
  }
}
