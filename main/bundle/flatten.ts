import { InputError } from '@shared/input-error';
import { decide } from './conditions';
import { absent, type Macros, present, takesArguments, unknown } from './macros';
import { isSystemHeader, type Project } from './project';
import { type Conditional, definitionTest, guardOf, type Section, sectionsOf } from './sections';
import { directiveOf, type Line, madeLine } from './tokens';

/** A line of the packed program, and the file that it came from. */
export interface PackedLine extends Line {
  readonly file: string;
}

interface Context {
  /** The files being read, from the source file to the innermost header. */
  readonly chain: readonly string[];
  readonly file: string;
  readonly macros: Macros;
  /** False inside a branch that is left to the compiler. */
  readonly isCertain: boolean;
}

const maxIncludeDepth = 100;
/** Of includes and conditions together, well within the call stack. */
const maxDepth = 1000;
const maxLines = 2_000_000;

/** Inlines local headers and settles the conditions that are certain. It expands no macro. */
export class Flattener {
  readonly notes = new Set<string>();
  /** Every file that went in. */
  readonly used = new Set<string>();
  /** Macros that exist only to keep a header from being read twice. */
  readonly guards = new Set<string>();
  private readonly sections = new Map<string, Section[]>();
  /** The source file that first took each header's text. */
  private readonly unguarded = new Map<string, string>();
  private readonly locals = new Map<string, Set<string>>();
  private output: PackedLine[] = [];
  private linesRead = 0;
  private depth = 0;

  constructor(
    private readonly project: Project,
    private readonly macros: Macros,
    private readonly isCpp: boolean,
  ) {}

  /** A source file, as it reads after those that were flattened before it. */
  flatten(file: string): PackedLine[] {
    this.output = [];
    this.readFile(file, { chain: [], file, macros: this.macros, isCertain: true });
    return this.output;
  }

  private readFile(file: string, context: Context): void {
    this.used.add(file);
    this.readAll(this.sectionsIn(file), { ...context, file, chain: [...context.chain, file] });
  }

  /** `#pragma once` means nothing in a single file, so it becomes a guard like any other. */
  private sectionsIn(file: string): Section[] {
    const known = this.sections.get(file);
    if (known) return known;
    const lines = this.project.linesOf(file);
    let sections = sectionsOf(lines);
    const guards = [guardOf(sections)];
    if (lines.some(isPragmaOnce)) {
      const name = `RINGSIDE_ONCE_${this.sections.size}`;
      const body = lines.map((line) => (isPragmaOnce(line) ? madeLine(`#define ${name}`) : line));
      sections = [{ branches: [{ opening: madeLine(`#ifndef ${name}`), body: sectionsOf(body) }] }];
      guards.push(name);
    }
    for (const guard of guards.filter((name) => name !== null)) {
      this.guards.add(guard);
      this.macros.own.add(guard);
    }
    this.sections.set(file, sections);
    return sections;
  }

  private readAll(sections: readonly Section[], context: Context): void {
    if (++this.depth > maxDepth) {
      const name = this.project.nameOf(context.file);
      throw new InputError(`${name}: Includes and conditions nest more than ${maxDepth} deep.`);
    }
    for (const section of sections) {
      if (++this.linesRead > maxLines) {
        const limit = maxLines.toLocaleString('en');
        const name = this.project.nameOf(context.file);
        throw new InputError(
          `${name}: With its includes, the bot passes the limit of ${limit} lines.`,
        );
      }
      if ('branches' in section) this.readConditional(section, context);
      else if (directiveOf(section) === 'include') this.readInclude(section, context);
      else this.readLine(section, context);
    }
    this.depth--;
  }

  private readLine(line: Line, { macros, file }: Context): void {
    const { tokens } = line;
    const directive = directiveOf(line);
    const name = tokens[2]?.text ?? '';
    if (directive === 'define') {
      macros.set(name, takesArguments(tokens) ? present : { ...present, body: tokens.slice(3) });
    } else if (directive === 'undef') macros.set(name, absent);
    else if (directive === 'pragma' && name === 'pop_macro') {
      macros.set(tokens[4]?.text.slice(1, -1) ?? '', unknown);
    }
    if (directive !== '') this.output.push({ ...line, file });
  }

  private readConditional({ branches }: Conditional, context: Context): void {
    const { file, macros } = context;
    const endings: Macros[] = [];
    // What is known once every condition so far has failed.
    let otherwise = macros;
    let isExhausted = false;
    for (const { opening, body } of branches) {
      const isTaken = decide(opening, otherwise, this.isCpp);
      if (isTaken === false) continue;
      if (isTaken && endings.length === 0) return this.readAll(body, context);

      const kept = isTaken ? madeLine('#else') : endings.length > 0 ? opening : asFirst(opening);
      this.output.push({ ...kept, file });
      const inside = otherwise.branch();
      otherwise = otherwise.branch();
      const test = isTaken ? null : definitionTest(opening);
      if (test) {
        inside.set(test.name, test.wants ? present : absent);
        otherwise.set(test.name, test.wants ? absent : present);
      }
      this.readAll(body, { ...context, macros: inside, isCertain: false });
      endings.push(inside);
      isExhausted = isTaken === true;
      if (isExhausted) break;
    }
    if (endings.length === 0) return;
    this.output.push({ ...madeLine('#endif'), file });
    macros.merge(isExhausted ? endings : [...endings, otherwise]);
  }

  private readInclude(line: Line, context: Context): void {
    const { chain, file, macros, isCertain } = context;
    const given = line.tokens[2]?.text ?? '';
    const header =
      macros
        .get(given)
        .body?.map(({ text }) => text)
        .join('') ?? given;
    const isNamed = /^(".+"|<.+>)$/.test(header);
    const path = isNamed ? this.project.find(header, file) : null;
    if (path !== null) {
      if (chain.length > maxIncludeDepth) throw this.endlessChain(line, chain);
      return this.inline(path, context);
    }

    if (!isNamed)
      this.notes.add(
        `${line.place}: This #include is left unchanged, because Ringside cannot tell which file it names.`,
      );
    else if (header.startsWith('"') && !isSystemHeader(header.slice(1, -1))) {
      const missing = `${line.place}: ${header} was not found.`;
      if (isCertain) throw new InputError(`${missing} Name its folder with -I.`);
      this.notes.add(
        `${missing} The #include is left unchanged, because the compiler may skip its branch.`,
      );
    } else if (!header.includes('assert')) {
      // Noted like a macro, so that it counts only in the branches that include it.
      if (macros.get(header).isDefined) return;
      macros.set(header, present);
    }
    macros.passSystemHeader();
    // Only Windows takes a backslash in a header's name.
    const tokens = line.tokens.map((token, index) =>
      index === 2 ? { ...token, text: token.text.replace(/\\+/g, '/') } : token,
    );
    this.output.push({ ...line, tokens, file });
  }

  /** Two source files may each read a header that has no guard. One file may not read it twice. */
  private inline(path: string, context: Context): void {
    const start = this.output.length;
    const before = this.output.findLast((line) => directiveOf(line) === null)?.tokens.at(-1)?.text;
    this.readFile(path, context);
    if (!context.isCertain || !/\.h\w*$/i.test(path) || !/^[;}]$/.test(before ?? ';')) return;

    const [source = ''] = context.chain;
    const lines = this.output.slice(start);
    // A list that is read under different definitions of a macro is not a repeat.
    const meaning = lines.flatMap(({ tokens }) =>
      tokens.map(({ text }) => (this.localMacros(source).has(text) ? source : text)),
    );
    const key = [path, ...meaning].join(' ');
    const firstReader = this.unguarded.get(key) ?? source;
    this.unguarded.set(key, firstReader);
    if (firstReader !== source) this.output.length = start;
  }

  /** The macros that a source file defines itself. */
  private localMacros(source: string): Set<string> {
    let names = this.locals.get(source);
    if (!names) {
      const definitions = this.project
        .linesOf(source)
        .filter((line) => directiveOf(line) === 'define');
      names = new Set(definitions.flatMap(({ tokens }) => tokens[2]?.text ?? []));
      this.locals.set(source, names);
    }
    return names;
  }

  private endlessChain({ place }: Line, chain: readonly string[]): InputError {
    const circle = chain.slice(Math.max(0, chain.lastIndexOf(chain.at(-1) ?? '', -2)));
    const names = circle.map((path) => this.project.nameOf(path)).join(' → ');
    return new InputError(
      `${place}: The includes never end: ${names}. Add a guard or #pragma once.`,
    );
  }
}

function isPragmaOnce(line: Line): boolean {
  return directiveOf(line) === 'pragma' && line.tokens[2]?.text === 'once';
}

/** An `#elif` whose earlier branches are gone. */
function asFirst(opening: Line): Line {
  const tokens = opening.tokens.map((token, index) =>
    index === 1 ? { ...token, text: token.text.replace(/^el/, '') } : token,
  );
  return { ...opening, tokens };
}
