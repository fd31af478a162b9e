import { shebangOf } from '@main/runner/languages/executable';
import { examineFiles } from './examine-files';
import type { Proposal } from './read-submissions';

/** The first that matches decides. The preview shows the guess, where it can be corrected. */
const telltales: [fileName: string, pattern: RegExp][] = [
  ['bot.php', /^<\?php/m],
  ['bot.cpp', /\bstd::(?!io\b)\w+ *[<>]|using namespace |#include *<[a-z_]+>|stdc\+\+|: *public /],
  ['bot.c', /^[ \t]*#[ \t]*include *[<"]/m],
  ['bot.rs', /\bfn main *\(/],
  ['Bot.java', /\bvoid main *\(|^import java\./m],
  ['bot.ts', /\b(let|const) \w+ *: *\w|\w: (number|string|boolean)\b|^interface \w+ \{/m],
  ['bot.js', /\bconsole\.log\(|\brequire\(|\bprocess\.std|^[ \t]*(const|let|var|function) /m],
  ['bot.py', /^[ \t]*(def|import|from|print)\b|\binput\(/m],
];

export function proposePasted(code: string): Proposal {
  const name = 'Pasted bot';
  const content = Buffer.from(code);
  const guess = telltales.find(([, pattern]) => pattern.test(code))?.[0];
  const path = shebangOf(content) ? 'bot' : (guess ?? 'bot.txt');
  const examination = examineFiles([{ path, content }], { name });
  const identity = { origin: 'Pasted code', name, author: '' };
  if (examination.source || path !== 'bot.txt') return { ...identity, ...examination };
  return { ...identity, ...examination, problem: 'Its language is not clear. Choose it.' };
}
