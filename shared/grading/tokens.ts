import type { SourceFile } from '../games/kit';

export interface Token {
  readonly text: string;
  /** From 1. */
  readonly line: number;
}

/** The words that give code its shape. Any other word is a name, which a copier can change. */
const keywords = new Set(
  `and as break case catch class continue def default del do elif else enum except false finally fn
   for foreach function if impl in is lambda loop match new none not null or raise return struct
   switch throw true try while with yield`.split(/\s+/),
);

/** What a language's code is taken apart by. No pattern may have a group that captures. */
export interface Syntax {
  /** Comments, and whatever else says nothing of the code's shape. */
  readonly ignored: readonly RegExp[];
  /** Where they are not simply between quotes or backticks. */
  readonly strings?: RegExp;
}

export interface CodeFile extends SourceFile {
  readonly syntax: Syntax;
}

export const slashComments = /\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))/;
export const hashComments = /#.*/;
const imports = /^[ \t]*(?:#[ \t]*include|import|using namespace|package|use|from \S+ import)\b.*/;
const usualStrings = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[^])*`/;

function lexer({ ignored, strings = usualStrings }: Syntax): RegExp {
  const skipped = [...ignored, imports].map(({ source }) => source).join('|');
  return new RegExp(
    String.raw`(${skipped})|(${strings.source})|(\d[\w.]*)|([\p{L}_$][\p{L}\p{N}_$]*)|\S`,
    'gmu',
  );
}

/** Code without its comments, imports and layout, and with all names, numbers and strings alike. */
export function tokensOf({ syntax, text: given }: CodeFile): Token[] {
  const text = given.replace(/\r\n?/g, '\n');
  const tokens: Token[] = [];
  let [line, nextBreak] = [1, text.indexOf('\n')];
  for (const match of text.matchAll(lexer(syntax))) {
    const [whole, skipped, string, number, word] = match;
    // Formatters add and remove these.
    if (skipped !== undefined || ';{},'.includes(whole)) continue;
    for (; nextBreak >= 0 && nextBreak < match.index; line++)
      nextBreak = text.indexOf('\n', nextBreak + 1);
    const isName = word !== undefined && !keywords.has(word.toLowerCase());
    tokens.push({ text: string ? '"' : number ? '0' : isName ? 'x' : whole, line });
  }
  return tokens;
}
