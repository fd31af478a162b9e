// Parts for `Runtime.debugger`.
import type { Command, Debugger } from './runtime';

export const withOptions =
  (...options: string[]) =>
  (command: Command) => ({ ...command, args: [...options, ...command.args] });

export const unoptimised = (args: readonly string[]) => [
  '-g',
  ...args.filter((arg) => !/^-O\d?$/.test(arg)),
];

const gdb: Debugger = {
  launch: ({ program, args }) => ({ program: 'gdb', args: ['--args', program, ...args] }),
  redirect: (inputFile) => ['-ex', `set args < ${inputFile}`],
  advice: 'This command starts gdb. Set a breakpoint, then type: run',
};

const lldb: Debugger = {
  launch: ({ program, args }) => ({ program: 'lldb', args: ['--', program, ...args] }),
  redirect: (inputFile) => ['-o', `settings set target.input-path ${inputFile}`],
  advice: 'This command starts lldb. Set a breakpoint, then type: run',
};

export const nativeDebugger = process.platform === 'darwin' ? lldb : gdb;
