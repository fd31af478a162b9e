import type { Kit, SourceFile } from '@shared/games/kit';
import type { Syntax } from '@shared/grading/tokens';
import type { Language } from '@shared/languages';
import type { Remedy } from './remedies';

/** A program to run. Never a shell line, so no path needs quoting. */
export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** Files and folders that it must be able to read, besides the system's and its toolchain's. */
  readonly reads?: readonly string[];
}

/** A language's tools, as found by running them. */
export interface Toolchain {
  /** The real program, not a shim in front of it. */
  readonly program: string;
  readonly version: string;
  /** The files and folders that make up its installation, for the sandbox to show. */
  readonly parts: readonly string[];
  /** Where its other tools were found, if they do not lie beside the program. */
  readonly paths?: Readonly<Record<string, string>>;
}

interface Tools {
  readonly toolchain: Toolchain;
  readonly kit: Kit;
  /** The folder of Ringside's own helpers for runtimes. */
  readonly helpers: string;
  /** Whether the bot will be run by a host. */
  readonly isHosted: boolean;
}

export interface BuildContext extends Tools {
  /** The build's own folder. It is moved afterwards, so nothing may record this path. */
  readonly folder: string;
  /** The bot's files, relative to `folder`. */
  readonly files: readonly string[];
  readonly mainFile: string;
  /** Runs a tool in `folder` and returns what it printed. If it fails, throws a `BuildFailure`. */
  readonly run: (command: Command) => Promise<string>;
}

export interface Build extends Tools {
  readonly folder: string;
  /** What `Runtime.build` returned. */
  readonly entry: string;
  readonly memoryMb: number;
}

/** Keeps a runtime loaded between the calls of a bot. See `resources/runtimes/hosts`. */
export interface Host {
  readonly command: Command;
  readonly entry: string;
  /** Matches the host's own lines in a stack trace, which are left out. */
  readonly frames?: RegExp;
}

/** Where a file lies among its bot's packages, and what it needs from them. */
export interface PackageUse {
  /** The folders that its own package names, outermost first. */
  readonly folders: readonly string[];
  /** The files that it may use, from where the packages begin, with no extension. */
  readonly uses: readonly string[];
}

/** How one language's bots are made ready for its usual debugger. */
export interface Debugger {
  /** Changes the arguments of the runtime's build. Absent where a build only checks the syntax. */
  readonly compile?: (args: readonly string[]) => readonly string[];
  /** Which of Ringside's helpers for runtimes the build reads. */
  readonly helpers?: readonly string[];
  /** Changes the launch, with or without a debugger, for use away from Ringside. */
  readonly outside?: (command: Command) => Promise<Command>;
  readonly launch: (command: Command) => Command;
  readonly advice: string;
  /** Where the debugger wants the terminal for itself, how to give the bot a file instead. */
  readonly redirect?: (inputFile: string) => string[];
}

/** Everything that Ringside knows about one language. See docs/adding-a-language.md. */
export interface Runtime extends Recognition, Toolkit, Assistance {
  /** Stored with every version, and so never changed. */
  readonly id: Language;
  readonly name: string;
}

/** How to tell a language's files, and which of them make one bot. */
interface Recognition {
  /** Lower case, with the dot. The usual one is first. */
  readonly extensions: readonly string[];
  /** Source files that belong to such a bot but never start it. */
  readonly headerExtensions?: readonly string[];
  /** Files that are shown and compared as this language, though they are not taken for a bot. */
  readonly rareExtensions?: readonly string[];
  /** Names that have one of the extensions, but hold nothing to run. */
  readonly notCode?: RegExp;
  /** Matches the `#!` line of a script that has no known extension. */
  readonly interpreter?: RegExp;
  /** Matches pasted code. Of several that match, the one with the greatest weight decides. */
  readonly telltale?: {
    readonly pattern: RegExp;
    readonly weight: number;
    readonly fileName: string;
  };
  /** Chooses among languages that share an extension. The main file's text is first. */
  dialect?(texts: readonly string[]): Language;
  /** Another language, whose files this one's can use and be used by. */
  readonly family?: Language;
  /** Matches a file that can be started, in a language where not every file can. */
  readonly entryPoint?: Pick<RegExp, 'test'>;
  /** Matches code that has no entry point because a game's kit may start it. */
  readonly startedByKit?: RegExp;
  /** Names of files that mark their folder as one project. */
  readonly projectFiles?: RegExp;
  /** The files and folders beside it that a source file asks for, with no extension. */
  references?(text: string): string[];
  /** Where a build can join files that import nothing: the names that one gives to the others. */
  readonly sharedNames?: (text: string) => string[];
  /** Where packages are folders, so that a file which is handed in alone can bring them. */
  readonly packageUse?: (text: string) => PackageUse;
}

/** How to find a language's tools, and to build and launch a bot with them. */
interface Toolkit {
  readonly installHints: {
    readonly linux: string;
    readonly darwin: string;
    readonly win32: string;
  };
  /** Programs that the system provides only to offer an installer. */
  readonly installStubs?: {
    readonly win32?: RegExp;
    /** Names in /usr/bin, and a quiet command that succeeds if anything is behind them. */
    readonly darwin?: { readonly names: readonly string[]; readonly check: Command };
  };
  /** Programs worth trying, best first. */
  candidates(): AsyncIterable<string> | Iterable<string>;
  /** Runs a candidate to learn what it really is. Rejects, with the reason, if it will not do. */
  probe(path: string): Promise<Toolchain>;
  /** The bytes to build from, given a source file as it was handed in. The default is plain UTF-8. */
  recode?(content: Uint8Array): Uint8Array | string;
  /**
   * Run once, with no bot present, to fill the cache that a compiler keeps in its home folder.
   * Each build gets a copy that is then thrown away, so no bot can change what another is built from.
   */
  primer?(toolchain: Toolchain): Command;
  /** Compiles or checks the bot, and returns what to launch, such as a file or a class. */
  build(context: BuildContext): Promise<string>;
  launch(build: Build): Command;
  /** Null, or absent, where every call must be a new process. */
  host?(build: Build): Host | null;
  /** A program that prints "ready", to test the toolchain and the sandbox with. */
  readonly sample: SourceFile | null;
}

/** How to help people read and mend a language's bots. */
interface Assistance {
  /** The language's name in `@codemirror/language-data`. */
  readonly highlighting?: string;
  /** For finding similar code. Without it, the language's files are not compared. */
  readonly syntax?: Syntax;
  /** For the language's own errors. The first that matches wins. */
  readonly remedies?: readonly Remedy[];
  /** Captures the name of a package that a running bot could not load, from its stderr. */
  readonly missingPackage?: RegExp;
  /** Tried only after the remedies that suit any language. */
  readonly lastRemedy?: Remedy;
  readonly debugger: Debugger;
}

/** The bot's own fault, as opposed to ours. */
export class BuildFailure extends Error {
  constructor(
    reason: string,
    readonly output = '',
  ) {
    super(reason);
  }
}

/** Tries each way to build in turn. If none works, the first one's failure is the one to read. */
export async function firstToBuild<Result>(
  attempts: readonly (() => Promise<Result>)[],
): Promise<Result> {
  let firstFailure: BuildFailure | undefined;
  for (const attempt of attempts) {
    try {
      return await attempt();
    } catch (error) {
      // With no output it ran out of time, and would again.
      if (!(error instanceof BuildFailure) || error.output === '') throw error;
      firstFailure ??= error;
    }
  }
  throw firstFailure;
}
