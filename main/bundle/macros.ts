import type { Token } from './tokens';

/** What is certain about a macro. Null is "it depends". */
export interface Macro {
  readonly isDefined: boolean | null;
  /** What an object-like macro stands for. */
  readonly body: readonly Token[] | null;
}

export const unknown: Macro = { isDefined: null, body: null };
export const absent: Macro = { isDefined: false, body: null };
export const present: Macro = { isDefined: true, body: null };

/** Authors' own switches, by custom. No compiler or standard header defines them. */
const customarySwitches = ['DEBUG', 'LOCAL', 'TEST', 'TESTING', 'TRACE', 'VERBOSE'];

/**
 * The macros at one point of a program. A name that the bot has not defined may still come from the
 * compiler, the site's command line or a system header, so it is unknown rather than absent.
 */
export class Macros {
  constructor(
    /** Names that only the bot would define. Shared by every branch. */
    readonly own = new Set(customarySwitches),
    private known = new Map<string, Macro>(),
  ) {}

  get(name: string): Macro {
    return this.known.get(name) ?? (this.own.has(name) ? absent : unknown);
  }

  set(name: string, macro: Macro): void {
    this.known.set(name, macro);
  }

  branch(): Macros {
    return new Macros(this.own, new Map(this.known));
  }

  /** Keeps what holds whichever of these branches is taken. */
  merge(branches: readonly Macros[]): void {
    const names = new Set(branches.flatMap(({ known }) => [...known.keys()]));
    const agreed = (name: string) =>
      branches
        .map((branch) => branch.get(name))
        .reduce((first, second) => {
          if (first === second) return first;
          return {
            isDefined: first.isDefined === second.isDefined ? first.isDefined : null,
            body: null,
          };
        });
    this.known = new Map([...names].map((name) => [name, agreed(name)]));
  }

  /** A system header may define what was undefined, and change any reserved name. */
  passSystemHeader(): void {
    for (const [name, { isDefined }] of this.known) {
      if (!this.own.has(name) && (!isDefined || name.startsWith('_'))) this.known.delete(name);
    }
  }
}

/** Whether the tokens of a `#define` line make a function-like macro. */
export function takesArguments(definition: readonly Token[]): boolean {
  return definition[3]?.text === '(' && !definition[3].isSpaced;
}
