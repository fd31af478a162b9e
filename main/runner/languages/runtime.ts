import type { Kit, SourceFile } from '@shared/games/kit';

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
}

/** How to find, build and launch one language. */
export interface Runtime {
  /** Lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Source files that belong to such a bot but never start it. */
  readonly headerExtensions?: readonly string[];
  /** Matches a file that can be started, in a language where not every file can. */
  readonly entryPoint?: RegExp;
  readonly installHints: {
    readonly linux: string;
    readonly darwin: string;
    readonly win32: string;
  };
  /** Programs worth trying, best first. */
  candidates(): AsyncIterable<string> | Iterable<string>;
  /** Runs a candidate to learn what it really is. Rejects, with the reason, if it will not do. */
  probe(path: string): Promise<Toolchain>;
  /** The bytes to build from, given a source file as it was handed in. The default is plain UTF-8. */
  recode?(content: Uint8Array): Uint8Array | string;
  /** Compiles or checks the bot, and returns what to launch, such as a file or a class. */
  build(context: BuildContext): Promise<string>;
  launch(build: Build): Command;
  /** Null, or absent, where every call must be a new process. */
  host?(build: Build): Host | null;
  /** A program that prints "ready", to test the toolchain and the sandbox with. */
  readonly sample: SourceFile | null;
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
