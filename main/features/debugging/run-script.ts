import { join } from 'node:path';
import type { Command } from '@main/runner/languages/runtime';

export interface RunPlan {
  /** What must be compiled first, such as the bot's own libraries. */
  readonly steps: readonly Command[];
  /** Ways to compile, tried in turn until one works. */
  readonly builds: readonly Command[];
  /** A folder whose files are copied into the working folder before each run. */
  readonly startingFiles: string | null;
  readonly workingFolder: string;
  readonly run: Launch;
  readonly debug: Launch;
  /** A bot that ignores the end of its input would otherwise answer for ever. */
  readonly maxLines: number | null;
}

interface Launch extends Command {
  readonly inputFile: string | null;
}

/** How one system's shell is written. */
interface Shell {
  readonly fileName: string;
  /** Makes one word of any text. */
  quote(this: void, text: string): string;
  script(plan: RunPlan): string;
}

function spell({ program, args, inputFile }: Command & Partial<Launch>, quote: Shell['quote']) {
  return [program, ...args].map(quote).join(' ') + (inputFile ? ` < ${quote(inputFile)}` : '');
}

function variablesOf({ steps, builds, run }: RunPlan): [string, string][] {
  return [...new Map([...steps, ...builds, run].flatMap(({ env = {} }) => Object.entries(env)))];
}

const posixShell: Shell = {
  fileName: 'run.sh',
  quote: (text) => (/^[\w./:=+,-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`),
  script(plan) {
    const { steps, builds, startingFiles, workingFolder, run, debug, maxLines } = plan;
    const { quote } = posixShell;
    const lines = [
      '#!/bin/sh',
      'cd "$(dirname "$0")" || exit',
      ...variablesOf(plan).map(([name, value]) => `export ${name}=${quote(value)}`),
      ...steps.map((step) => `${spell(step, quote)} || exit`),
      ...builds.map((build, index) => `${index > 0 ? '  ' : ''}${spell(build, quote)} ||`),
      builds.length > 0 && '  exit',
      startingFiles && `cp ${startingFiles}/* ${workingFolder}`,
      `cd ${workingFolder} || exit`,
      'if [ "$1" = debug ]; then',
      `  ${spell(debug, quote)}`,
      'else',
      `  ${spell(run, quote)}${maxLines === null ? '' : ` | head -n ${maxLines}`}`,
      'fi',
    ];
    return `${lines.filter(Boolean).join('\n')}\n`;
  },
};

const windowsShell: Shell = {
  fileName: 'run.cmd',
  quote: (text) => `"${text.replaceAll('%', '%%').replaceAll('"', '""')}"`,
  script(plan) {
    const { steps, builds, startingFiles, workingFolder, run, debug } = plan;
    const { quote } = windowsShell;
    const lines = [
      '@echo off',
      'chcp 65001 > nul',
      'setlocal',
      'cd /d "%~dp0"',
      ...variablesOf(plan).map(([name, value]) => `set ${quote(`${name}=${value}`)}`),
      ...steps.map((step) => `${spell(step, quote)} || exit /b 1`),
      builds.length > 0 &&
        [...builds.map((build) => spell(build, quote)), 'exit /b 1'].join(' || '),
      startingFiles && `copy /y ${startingFiles}\\* ${workingFolder} > nul`,
      `cd ${workingFolder}`,
      `if "%1"=="debug" (${spell(debug, quote)}) else (${spell(run, quote)})`,
    ];
    return `${lines.filter(Boolean).join('\r\n')}\r\n`;
  },
};

export const shell = process.platform === 'win32' ? windowsShell : posixShell;

/** What to type, from anywhere, to run the script in a folder. */
export function commandFor(folder: string): string {
  return shell.quote(join(folder, shell.fileName));
}
