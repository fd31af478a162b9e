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

/** These explain whatever error follows from them, so they come before a language's own. */
// prettier-ignore
const outsideCauses: readonly Remedy[] = [
  [/too busy to run it|computer stood still/, 'This may not be the bot’s fault. Try again when the computer is quieter.'],
  [/looks like a bot for (.+?): is this/, 'Add it to $1 instead.'],
  [/MemoryError|OutOfMemory|out of memory|bad_alloc|memory allocation of|allocation failed|Allowed memory size/i, 'It ran out of memory. Use less, or raise the limit in Settings.'],
  [/No space left|ENOSPC|File too large|EFBIG/, 'It filled its folder. Write less, or raise the limit in Settings.'],
  [/Read-only file system|EROFS|Permission denied|EACCES/, 'A bot may write only to its working folder. Use a relative path.'],
  [/Network is unreachable|ENETUNREACH|EAI_AGAIN|name resolution|UnknownHost/, 'Bots have no network. Hand in everything that it needs.'],
  [/RecursionError|maximum recursion|StackOverflow|Maximum call stack|overflowed its stack/, 'A function calls itself without end. Check its base case, or use a loop.'],
];

// prettier-ignore
const commonFaults: readonly Remedy[] = [
  [/SIGSEGV|Segmentation fault/, 'It used memory that is not its own. Check array bounds and pointers.'],
  [/SyntaxError|Parse error/, 'Mend the syntax at the line that the error names.'],
  [/FileNotFound|NoSuchFile|No such file|ENOENT/, 'It opens a file that is not there. Check the name, and use a relative path.'],
  [/EOFError|NoSuchElement|InputMismatch|NumberFormat|invalid literal for int|ParseIntError/, 'It read something other than it expected. Check its input against the rules.'],
];

/** What most often mends a bot that failed in this way. */
export function likelyFix(symptoms: Symptoms): string {
  const { remedies: own = [], lastRemedy } = runtimeOf(symptoms.language);
  const remedies = [...outsideCauses, ...own, ...commonFaults, ...(lastRemedy ? [lastRemedy] : [])];
  for (const [pattern, fix] of remedies) {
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
