import type { Language } from '@shared/languages';
import type { Command } from '@main/runner/languages/runtime';

/** How one language's bots are made ready for its usual debugger. */
export interface Debugger {
  /** Changes the arguments of the runtime's build. Absent where a build only checks the syntax. */
  readonly compile?: (args: readonly string[]) => readonly string[];
  /** Which of Ringside's helpers for runtimes the build reads. */
  readonly helpers?: readonly string[];
  readonly launch: (command: Command) => Command;
  readonly advice: string;
  /** Where the debugger wants the terminal for itself, how to give the bot a file instead. */
  readonly redirect?: (inputFile: string) => string[];
}

const withOptions =
  (...options: string[]) =>
  (command: Command) => ({ ...command, args: [...options, ...command.args] });

const unoptimised = (args: readonly string[]) => [
  '-g',
  ...args.filter((arg) => !/^-O\d?$/.test(arg)),
];

const gdb: Debugger = {
  launch: ({ program, args }) => ({ program: 'gdb', args: ['--args', program, ...args] }),
  redirect: (inputFile) => ['-ex', `set args < ${inputFile}`],
  advice: 'It starts gdb. Set a breakpoint, then type: run',
};

const lldb: Debugger = {
  launch: ({ program, args }) => ({ program: 'lldb', args: ['--', program, ...args] }),
  redirect: (inputFile) => ['-o', `settings set target.input-path ${inputFile}`],
  advice: 'It starts lldb. Set a breakpoint, then type: run',
};

const native = process.platform === 'darwin' ? lldb : gdb;
const cFamily: Debugger = { ...native, compile: unoptimised, helpers: ['line-buffering.h'] };

const node: Debugger = {
  launch: withOptions('--inspect-brk'),
  advice:
    'It waits on port 9229. Attach from chrome://inspect, or with “Attach to Node Process” in VS Code.',
};

const python: Debugger = {
  launch: withOptions('-m', 'debugpy', '--listen', '5678', '--wait-for-client'),
  advice:
    'It needs debugpy (pip install debugpy), and waits on port 5678. Attach with “Remote Attach” in VS Code.',
};

export const debuggers: Readonly<Record<Language, Debugger>> = {
  javascript: node,
  typescript: { ...node, compile: (args) => args, helpers: ['compile-typescript.cjs'] },
  python3: python,
  python2: python,
  java: {
    compile: unoptimised,
    launch: withOptions(
      '-agentlib:jdwp=transport=dt_socket,server=y,quiet=y,address=localhost:5005',
    ),
    advice: 'It waits on port 5005. Attach from your IDE, or with: jdb -attach localhost:5005',
  },
  php: {
    launch: withOptions('-d', 'xdebug.mode=debug', '-d', 'xdebug.start_with_request=yes'),
    advice: 'It needs Xdebug. Have your editor listen on port 9003 first.',
  },
  c: cFamily,
  cpp: cFamily,
  rust: { ...native, compile: unoptimised },
  executable: native,
};
