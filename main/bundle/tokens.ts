import { InputError } from '@shared/input-error';

export interface Token {
  /** `unclosed` is a quote with no partner, and the rest of its line: prose in `#error`, say. */
  readonly kind: 'word' | 'number' | 'literal' | 'header' | 'symbol' | 'unclosed';
  readonly text: string;
  /** Whether whitespace or a comment came before it. */
  readonly isSpaced: boolean;
}

/** A line as the preprocessor sees it: continuations joined, and comments gone. Never empty. */
export interface Line {
  readonly tokens: readonly Token[];
  /** Such as `util.h:12`. */
  readonly place: string;
}

/** Compilers forgive blanks after the backslash. */
const continuation = /\\[ \t]*\n/g;
const gap = /[ \t\f\v\ufeff]+|\/\/[^\n]*|\/\*[^]*?\*\//y;
const rawOpening = /(?:u8|[uUL])?R"([^\s()\\]{0,16})\(/y;
const headerName = /<[^>\n]*>|"[^"\n]*"/y;
const patterns: readonly (readonly [Token['kind'], RegExp])[] = [
  ['literal', /(?:u8|[uUL])?(?:"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*')/sy],
  ['number', /\.?\d(?:[eEpP][+-]|'\w|[\w.$\u0080-\uffff])*/y],
  ['word', /(?:[\w$\u0080-\uffff]|\\[uU])+/y],
  ['unclosed', /["'][^\n]*/y],
  ['symbol', /<<=|>>=|\.\.\.|->|::|##|%:|<<|>>|&&|\|\||\+\+|--|[-+*/%&|^!=<>]=|[^]/y],
];

/** Splits C or C++ into lines of preprocessing tokens. */
export function tokenize(source: string, file: string): Line[] {
  const text = new JoinedText(source.replace(/\r\n?/g, '\n'));
  const lines: Line[] = [];
  let tokens: Token[] = [];
  let isSpaced = true;
  let at = 0;
  const here = () => `${file}:${text.lineAt(at)}`;

  while (at < text.joined.length) {
    const skipped = text.match(gap, at);
    if (skipped || text.joined[at] === '\n') {
      if (!skipped) tokens = [];
      at += skipped?.[0].length ?? 1;
      isSpaced = true;
      continue;
    }
    if (text.joined.startsWith('/*', at)) throw new InputError(`${here()}: A comment never ends.`);
    if (tokens.length === 0) lines.push({ tokens, place: here() });
    const found = readToken(text, at, expectsHeader(tokens));
    if (!found) throw new InputError(`${here()}: A raw string never ends.`);
    tokens.push({ kind: found.kind, text: found.text, isSpaced });
    at = found.end;
    isSpaced = false;
  }
  return lines;
}

/** Such as `define`. Null for a line of code, and empty for a lone `#`. */
export function directiveOf({ tokens: [first, second] }: Pick<Line, 'tokens'>): string | null {
  return first?.text === '#' || first?.text === '%:' ? (second?.text ?? '') : null;
}

/** A line that the bundler adds. */
export function madeLine(text: string): Line {
  return { tokens: tokenize(text, '').flatMap(({ tokens }) => tokens), place: text };
}

function expectsHeader(tokens: readonly Token[]): boolean {
  if (tokens.length === 2) return /^(include(_next)?|import)$/.test(directiveOf({ tokens }) ?? '');
  return tokens.at(-1)?.text === '(' && tokens.at(-2)?.text === '__has_include';
}

function readToken(text: JoinedText, at: number, mayBeHeader: boolean) {
  const raw = text.match(rawOpening, at);
  if (raw) {
    const rest = text.readUnjoined(at + raw[0].length, `)${raw[1]}"`);
    return rest && { kind: 'literal' as const, text: raw[0] + rest.text, end: rest.end };
  }
  const tried = mayBeHeader ? [['header', headerName] as const, ...patterns] : patterns;
  for (const [kind, pattern] of tried) {
    const found = text.match(pattern, at)?.[0];
    if (found) return { kind, text: found, end: at + found.length };
  }
  return null;
}

/** Text with its continuations removed, and a way back, as a raw string keeps them. Reads forwards. */
class JoinedText {
  readonly joined: string;
  /** Where each continuation was in the joined text, and how long it was. */
  private readonly cuts: { readonly at: number; readonly length: number }[] = [];
  private cutsPassed = 0;
  private removed = 0;
  private counted = 0;
  private line = 1;

  constructor(private readonly original: string) {
    let removed = 0;
    this.joined = original.replace(continuation, ({ length }: string, at: number) => {
      this.cuts.push({ at: at - removed, length });
      removed += length;
      return '';
    });
  }

  match(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.joined);
  }

  lineAt(at: number): number {
    for (const end = this.originalOffset(at); this.counted < end; this.counted++) {
      if (this.original[this.counted] === '\n') this.line++;
    }
    return this.line;
  }

  /** The original text from here to the end of `closing`, and where that leaves the joined text. */
  readUnjoined(at: number, closing: string): { text: string; end: number } | null {
    const start = this.originalOffset(at - 1) + 1;
    const end = this.original.indexOf(closing, start);
    if (end < 0) return null;
    const text = this.original.slice(start, end + closing.length);
    return { text, end: at + text.replace(continuation, '').length };
  }

  private originalOffset(at: number): number {
    for (let cut; (cut = this.cuts[this.cutsPassed]) && cut.at <= at; this.cutsPassed++) {
      this.removed += cut.length;
    }
    return at + this.removed;
  }
}
