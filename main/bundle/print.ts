import { takesArguments } from './macros';
import { directiveOf, type Line, type Token } from './tokens';

/** Past this, a space that is needed anyway becomes a line break, which costs no more. */
const comfortableWidth = 160;
/** Pairs of characters that would read as one symbol, or as a comment or a trigraph. */
const joinable = new Set(
  '++ -- -> << >> && || :: ## // /* .. .* >* => ?? ^^ <: :> <% %> %: :% += -= *= /= %= &= |= ^= != == <= >='.split(
    ' ',
  ),
);
const wordCharacter = /[\w$\\\u0080-\uffff]/;

/**
 * The same tokens in as few characters as is safe. Space is only ever taken out, so what was
 * written together, such as a literal and its suffix, stays together.
 */
export function print(lines: readonly Line[]): string {
  const definitions = lines.filter((line) => directiveOf(line) === 'define');
  // The `#` operator shows spacing, and any macro may pass its text on to one that uses it.
  const isSpacingSeen = definitions.some(({ tokens }) =>
    tokens.slice(3).some(({ text }) => text === '#' || text === '%:'),
  );
  const macros = isSpacingSeen ? definitions.flatMap(({ tokens }) => tokens[2]?.text ?? []) : [];
  const calls = new MacroCalls(new Set(['assert', '__STRING', ...macros]));
  // Names that are made unique with the line number need their lines.
  const keepsLines = lines.some(({ tokens }) => tokens.some(({ text }) => text === '__LINE__'));

  const printed: string[] = [];
  let current = '';
  let previous: Token | undefined;
  const endLine = () => {
    if (current !== '') printed.push(current);
    current = '';
    previous = undefined;
  };
  for (const line of lines) {
    if (directiveOf(line) !== null) {
      endLine();
      printed.push(printDirective(line, isSpacingSeen));
      continue;
    }
    for (const token of line.tokens) {
      const isInCall = calls.pass(token);
      if (previous && token.isSpaced && (isInCall || wouldJoin(previous, token))) {
        const canBreak = !keepsLines && token.kind === 'word' && previous.text !== '\\';
        if (canBreak && current.length > comfortableWidth) endLine();
        else current += ' ';
      }
      current += token.text;
      previous = token;
    }
    if (keepsLines || previous?.kind === 'unclosed') endLine();
  }
  endLine();
  return printed.map((line) => `${line}\n`).join('');
}

function printDirective(line: Line, isSpacingSeen: boolean): string {
  const { tokens } = line;
  const directive = directiveOf(line) ?? '';
  const isDefinition = directive === 'define';
  const isVerbatim = isDefinition ? isSpacingSeen : !/^(if|elif|include)/.test(directive);
  const spaced = tokens.map((token, index) => {
    const previous = tokens[index - 1];
    if (!previous || !token.isSpaced || index === 1) return token.text;
    const opensBody = isDefinition && index === 3 && !takesArguments(tokens);
    return isVerbatim || opensBody || wouldJoin(previous, token) ? ` ${token.text}` : token.text;
  });
  return spaced.join('');
}

function wouldJoin(left: Token, right: Token): boolean {
  const last = left.text.slice(-1);
  const first = right.text.charAt(0);
  if (left.kind === 'symbol' && last !== '\\') {
    return joinable.has(last + first) || (last === '.' && right.kind === 'number');
  }
  if (wordCharacter.test(first)) return true;
  if (left.kind === 'number') {
    return /['".]/.test(first) || (/[ep]/i.test(last) && /[+-]/.test(first));
  }
  // `L "a"` is not a wide string.
  return left.kind === 'word' && /['"]/.test(first) && right.kind !== 'header';
}

/** Follows the code, to tell when it is among the arguments of one of these macros. */
class MacroCalls {
  private depth = 0;
  private mayOpen = false;

  constructor(private readonly names: ReadonlySet<string>) {}

  /** Whether this token is inside a call. */
  pass({ text }: Token): boolean {
    const isInside = this.depth > 0;
    if (text === '(' && (isInside || this.mayOpen)) this.depth++;
    else if (text === ')' && isInside) this.depth--;
    // A call can give the name of another macro, whose arguments then follow.
    this.mayOpen = this.names.has(text) || isInside;
    return isInside;
  }
}
