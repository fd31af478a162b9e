import type { Macros } from './macros';
import { definitionTest } from './sections';
import { directiveOf, type Line, type Token } from './tokens';

/** Null is a value that only the compiler knows. */
type Value = bigint | null;
type Term = Value | string;

const maxTerms = 2000;
const truth = (holds: boolean) => (holds ? 1n : 0n);
const canShift = (count: bigint) => count >= 0n && count < 64n;

/** Loosest first. */
const levels: Record<string, (left: bigint, right: bigint) => Value>[] = [
  { '||': (a, b) => truth(a !== 0n || b !== 0n) },
  { '&&': (a, b) => truth(a !== 0n && b !== 0n) },
  { '|': (a, b) => a | b },
  { '^': (a, b) => a ^ b },
  { '&': (a, b) => a & b },
  { '==': (a, b) => truth(a === b), '!=': (a, b) => truth(a !== b) },
  {
    '<': (a, b) => truth(a < b),
    '>': (a, b) => truth(a > b),
    '<=': (a, b) => truth(a <= b),
    '>=': (a, b) => truth(a >= b),
  },
  { '<<': (a, b) => (canShift(b) ? a << b : null), '>>': (a, b) => (canShift(b) ? a >> b : null) },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => (b ? a / b : null), '%': (a, b) => (b ? a % b : null) },
];
const prefixes: Record<string, (value: bigint) => bigint> = {
  '!': (value) => truth(value === 0n),
  '~': (value) => ~value,
  '-': (value) => -value,
  '+': (value) => value,
};
const cppWords = new Map<string, Term>([
  ['true', 1n],
  ['false', 0n],
  ['and', '&&'],
  ['or', '||'],
  ['not', '!'],
]);

/** Whether a branch is taken, or null unless that is certain for every compiler. */
export function decide(opening: Line, macros: Macros, isCpp: boolean): boolean | null {
  if (directiveOf(opening) === 'else') return true;
  const test = definitionTest(opening);
  if (test) {
    const { isDefined } = macros.get(test.name);
    return isDefined === null ? null : isDefined === test.wants;
  }
  if (!directiveOf(opening)?.endsWith('if')) return null;
  const value = new Expression(macros, isCpp).evaluate(opening.tokens.slice(2));
  return value === null ? null : value !== 0n;
}

class Expression {
  private readonly terms: Term[] = [];
  private at = 0;
  private expansions = 0;
  private hasUnsigned = false;
  /** Anything that we cannot follow is left to the compiler. */
  private isLost = false;

  constructor(
    private readonly macros: Macros,
    private readonly isCpp: boolean,
  ) {}

  evaluate(tokens: readonly Token[]): Value {
    this.expand(tokens, []);
    if (this.isLost || this.terms.length > maxTerms / 10) return null;
    const value = this.choice();
    return this.isLost || this.at !== this.terms.length ? null : value;
  }

  private expand(tokens: readonly Token[], within: readonly string[]): void {
    this.isLost ||= ++this.expansions > maxTerms;
    for (let index = 0, token; (token = tokens[index]) && !this.isLost; index++) {
      const { kind, text } = token;
      const isCall = tokens[index + 1]?.text === '(';
      const macro = this.macros.get(text);
      if (text === 'defined') {
        const { isDefined } = this.macros.get(tokens[index + (isCall ? 2 : 1)]?.text ?? '');
        this.terms.push(isDefined === null ? null : truth(isDefined));
        index += isCall ? 3 : 1;
      } else if (kind === 'number') this.terms.push(this.integer(text));
      else if (kind !== 'word') this.terms.push(kind === 'symbol' ? text : null);
      else if (macro.body && !within.includes(text)) this.expand(macro.body, [...within, text]);
      else if (this.isCpp && cppWords.has(text)) this.terms.push(cppWords.get(text) ?? null);
      else {
        this.terms.push(macro.isDefined === false && !isCall ? 0n : null);
        if (isCall) index = closingOf(tokens, index + 1);
      }
    }
  }

  private integer(text: string): Value {
    const [, digits, suffix = ''] =
      /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)([ul]*)$/i.exec(text.replaceAll("'", '')) ?? [];
    if (digits === undefined) return null;
    this.hasUnsigned ||= /u/i.test(suffix);
    return this.checked(BigInt(digits.replace(/^0(?=\d)/, '0o')));
  }

  /** Where arithmetic would wrap round, the answer depends on types that we do not track. */
  private checked(value: Value): Value {
    if (value === null) return null;
    this.isLost ||= BigInt.asIntN(64, value) !== value || (value < 0n && this.hasUnsigned);
    return value;
  }

  private choice(): Value {
    const condition = this.binary(0);
    if (!this.take('?')) return condition;
    const ifTrue = this.choice();
    this.expect(':');
    const ifFalse = this.choice();
    // An unknown side may be unsigned, which would convert the other.
    if (condition === null || ifTrue === null || ifFalse === null) return null;
    return condition === 0n ? ifFalse : ifTrue;
  }

  private binary(level: number): Value {
    const operators = levels[level];
    if (!operators) return this.unary();
    let left = this.binary(level + 1);
    for (let operate; (operate = operators[String(this.terms[this.at])]);) {
      const symbol = this.terms[this.at++];
      const right = this.binary(level + 1);
      if (left !== null && right !== null) left = this.checked(operate(left, right));
      else if (symbol === '&&' && (left ?? right) === 0n) left = 0n;
      else left = symbol === '||' && (left ?? right) ? 1n : null;
    }
    return left;
  }

  private unary(): Value {
    if (this.take('(')) {
      const value = this.choice();
      this.expect(')');
      return value;
    }
    const term = this.terms[this.at++];
    if (term === null || typeof term === 'bigint') return term;
    const operate = prefixes[term ?? ''];
    this.isLost ||= !operate;
    const operand = operate ? this.unary() : null;
    return operate && operand !== null ? this.checked(operate(operand)) : null;
  }

  private take(symbol: string): boolean {
    const isNext = this.terms[this.at] === symbol;
    if (isNext) this.at++;
    return isNext;
  }

  private expect(symbol: string): void {
    if (!this.take(symbol)) this.isLost = true;
  }
}

function closingOf(tokens: readonly Token[], opening: number): number {
  let depth = 0;
  for (let index = opening; index < tokens.length; index++) {
    if (tokens[index]?.text === '(') depth++;
    else if (tokens[index]?.text === ')' && --depth === 0) return index;
  }
  return tokens.length;
}
