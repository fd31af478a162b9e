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

const slashComments = String.raw`//.*|/\*[^]*?(?:\*/|$(?![^]))`;
const hashComments = '#.*';
const docStrings = String.raw`"""[^]*?"""|'''[^]*?'''`;
const imports = String.raw`^[ \t]*(?:#[ \t]*include|import|using namespace|package|use|from \S+ import)\b.*`;
const doubleQuoted = String.raw`"(?:[^"\\\n]|\\.)*"`;
const strings = String.raw`${doubleQuoted}|'(?:[^'\\\n]|\\.)*'|\x60(?:[^\x60\\]|\\[^])*\x60`;
/** A lone apostrophe starts a lifetime. */
const rustStrings = String.raw`${doubleQuoted}|'(?:[^'\\\n]|\\.)'`;

function lexer(ignored: readonly string[], quoted = strings): RegExp {
  const skipped = [...ignored, imports].join('|');
  return new RegExp(
    String.raw`(${skipped})|(${quoted})|(\d[\w.]*)|([\p{L}_$][\p{L}\p{N}_$]*)|\S`,
    'gmu',
  );
}

const lexers: readonly (readonly [fileName: RegExp, lexer: RegExp])[] = [
  [/\.py[23w]?$/i, lexer([hashComments, docStrings])],
  [/\.php$/i, lexer([slashComments, hashComments])],
  [/\.rs$/i, lexer([slashComments], rustStrings)],
  [/\.([cm]?[jt]s|java|c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx)$/i, lexer([slashComments])],
];

export function isCode(path: string): boolean {
  return lexers.some(([fileName]) => fileName.test(path));
}

/** Code without its comments, imports and layout, and with all names, numbers and strings alike. */
export function tokensOf({ path, text: given }: SourceFile): Token[] {
  const pattern = lexers.find(([fileName]) => fileName.test(path))?.[1];
  if (!pattern) return [];
  const text = given.replace(/\r\n?/g, '\n');
  const tokens: Token[] = [];
  let [line, nextBreak] = [1, text.indexOf('\n')];
  for (const match of text.matchAll(pattern)) {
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
