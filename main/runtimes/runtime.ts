/** A program to run. Never a shell line, so no path needs quoting. */
export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

/** A language's tools, as found by running them. */
export interface Toolchain {
  /** The real program, not a shim in front of it. */
  readonly program: string;
  readonly version: string;
}

export interface BuildContext {
  readonly toolchain: Toolchain;
  /** The build's own folder. It is moved afterwards, so nothing may record this path. */
  readonly folder: string;
  /** The bot's files, relative to `folder`. */
  readonly files: readonly string[];
  readonly mainFile: string;
  /** Runs a tool in `folder`. If it fails, so does the build, with the tool's own words. */
  readonly run: (command: Command) => Promise<void>;
}

export interface Build {
  readonly toolchain: Toolchain;
  readonly folder: string;
  /** What `Runtime.build` returned. */
  readonly entry: string;
}

/** How to find, build and launch one language. */
export interface Runtime {
  /** Lower case, with the dot. */
  readonly extensions: readonly string[];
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
  recode?(content: Uint8Array): Uint8Array;
  /** Compiles or checks the bot, and returns what to launch, such as a file or a class. */
  build(context: BuildContext): Promise<string>;
  launch(build: Build): Command;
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
