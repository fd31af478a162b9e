import { join, posix } from 'node:path';
import type { AddedLanguage } from '@shared/languages';
import { quoted } from '@shared/words';
import { executableName } from '../find-programs';
import { captures } from '../references';
import { BuildFailure, type Runtime } from '../runtime';
import { fillCommand, parseCommand, type Values } from './commands';
import { commandsOf, findTools, startsTool } from './tools';

const output = executableName('bot');

/** How most languages bring in another file: a line that begins with such a word, or such a call. */
const importLine =
  /(?:^[ \t]*[@#(]?(?:use|using|import|include|require|source|load|open|with|\.)[ \t]|\b(?:require|dofile|include|source) ?[("'])([^;#\n]{1,200})/gm;
const commentLine = /^[ \t]*(?:#|\/\/|--|;|%|!).*/;

/** Makes a runtime from a language that the organiser has described. */
export function runtimeFrom(language: AddedLanguage): Runtime {
  const { id, name, extensions } = language;
  const build = language.build === '' ? null : parseCommand(language.build);
  const run = parseCommand(language.run);
  const hint = `Install the programs that its commands name, or change the commands in Settings.`;
  return {
    id,
    name,
    extensions,
    references: (text) =>
      captures(text, importLine).flatMap((line) => line.match(/[\p{L}\p{N}_-]+/gu) ?? []),

    installHints: { linux: hint, darwin: hint, win32: hint },
    candidates: () => [(build && !startsTool(run) ? build : run).program],
    probe: () => findTools(build, run),

    async build({ toolchain, files, mainFile, run: runTool }) {
      // Every other placeholder begins with a folder, and so is never taken for an option.
      const usesName = `${language.build} ${language.run}`.includes('{name}');
      if (usesName && /^[-@+]/.test(posix.basename(mainFile))) {
        throw new BuildFailure(
          `Rename ${quoted(posix.basename(mainFile))}, so that its name starts with a letter.`,
        );
      }
      const command = commandsOf(toolchain)?.build;
      const sources = files.filter((file) => extensions.includes(posix.extname(file)));
      if (command)
        await runTool(fillCommand(command, { ...valuesFor(mainFile, (path) => path), sources }));
      return mainFile;
    },

    launch: ({ toolchain, folder, entry }) =>
      fillCommand(
        commandsOf(toolchain)?.run ?? run,
        valuesFor(entry, (path) => join(folder, path)),
      ),

    sample: null,
    syntax: { ignored: [commentLine] },
    debugger: {
      compile: build ? (args) => args : undefined,
      launch: (command) => command,
      advice: `Ringside knows no debugger for ${name}. Put your own in the script, on the line after "debug".`,
    },
  };
}

function valuesFor(mainFile: string, place: (path: string) => string): Values {
  const { dir, name } = posix.parse(mainFile);
  return { main: place(mainFile), folder: place(dir), name, output: place(output), sources: [] };
}
