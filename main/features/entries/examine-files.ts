import { extname } from 'node:path/posix';
import { InputError } from '@shared/input-error';
import { plainText } from '@shared/plain-text';
import type { Language } from '@shared/languages';
import type { MainChoice } from '@shared/records/main-choice';
import { quoted } from '@shared/words';
import { type BotFile, type BotSource, startingFrom } from '@main/files/bot-source';
import { isSourceOf, runtimeOf } from '@main/runner/languages/registry';
import { checkFiles, wrapperOf } from './check-files';
import { identifyBot } from './identify-bot';

/** What is known already, or what the organiser says. The rest is worked out. */
export interface Choices {
  readonly name: string;
  readonly mainFile?: string | null;
  readonly language?: Language | null;
  /** Given when there are several programs. Only a person's choice of main file is then kept. */
  readonly choice?: Pick<MainChoice, 'by'> | null;
}

/** Files that make a bot, or the reason why they do not. They keep the order they were given in. */
export type Examination =
  | { readonly files: readonly BotFile[]; readonly source: BotSource; readonly problem: null }
  | { readonly files: readonly BotFile[]; readonly source: null; readonly problem: string };

export function examineFiles(given: readonly BotFile[], choices: Choices): Examination {
  const { length } = wrapperOf(given);
  const files = given.map(({ path, content }) => ({ path: path.slice(length), content }));
  try {
    checkFiles(files);
    const chosen = files.find((_, index) => given[index]?.path === choices.mainFile);
    const { name, choice } = choices;
    const isGuess = choice && choice.by !== 'person';
    const read = isGuess ? identifyBot(files, name) : sourceOf(files, chosen, choices);
    const source = choice?.by === 'person' ? asChosen(read, name) : read;
    return { files: source.files, source, problem: null };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { files, source: null, problem: error.message };
  }
}

/** The same files, started from one that a person has chosen. */
export function withMainFile({ files }: BotSource, name: string, mainFile: string): BotSource {
  if (!files.some(({ path }) => path === mainFile))
    throw new InputError(`${plainText(name)} has no file ${quoted(mainFile, 80)}.`);
  const { source, problem } = examineFiles(files, { name, mainFile, choice: { by: 'person' } });
  if (!source)
    throw new InputError(`${plainText(name)} cannot start from ${plainText(mainFile)}. ${problem}`);
  return source;
}

/** Notes that a person chose the main file, and which others there are. */
function asChosen(source: BotSource, name: string): BotSource {
  const guess = examineFiles(source.files, { name }).source ?? source;
  return { ...source, choice: startingFrom(guess, source, 'person').choice };
}

function sourceOf(files: BotFile[], chosen: BotFile | undefined, { name, language }: Choices) {
  if (!language) return identifyBot(files, name, chosen?.path);
  const only = files.length === 1 ? files[0] : undefined;
  const path = (chosen ?? only)?.path ?? identifyBot(files, name).mainFile;
  const mainFile = withExtensionOf(language, path);
  const renamed = files.map((file) => (file.path === path ? { ...file, path: mainFile } : file));
  checkFiles(renamed);
  return { language, mainFile, files: renamed };
}

/** Compilers go by the extension, so `bot.txt` said to be C++ becomes `bot.cpp`. */
function withExtensionOf(language: Language, path: string): string {
  const runtime = runtimeOf(language);
  const [usual] = runtime.extensions;
  if (!usual || isSourceOf(runtime, path)) return path;
  return path.slice(0, path.length - extname(path).length) + usual;
}
