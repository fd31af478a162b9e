import { Option } from 'commander';
import { plainText } from '@shared/plain-text';
import type { Game } from '@shared/games/game';
import { InputError } from '@shared/input-error';
import type { VersionRecord } from '@shared/records/entries';
import { describeChoice, isOpen } from '@shared/records/main-choice';
import { listed, quoted } from '@shared/words';
import { withMainFile } from '@main/features/entries/examine-files';
import { chooseByTrial } from '@main/features/trials/choose-main-file';
import { Trials } from '@main/features/trials/play-trial';
import type { BotSource } from '@main/files/bot-source';
import { inLanes } from '@main/play/lanes';
import type { Services } from '@main/services';
import { repeated } from './options';
import { indented, say } from './output';

export interface MainOptions {
  readonly main?: readonly string[];
  readonly timeLimit?: number;
}

/** A submission that could not be read has no source, and is left as it is. */
interface Bot {
  readonly name: string;
  readonly author: string;
  readonly isHouse?: boolean;
  readonly stored?: VersionRecord;
  readonly source: BotSource | null;
}

export function mainOption(): Option {
  return new Option(
    '--main <[bot=]file>',
    'the file that starts a project of several programs; may be repeated',
  ).argParser(repeated);
}

/** Starts each bot from `--main`, an earlier choice or what passes a trial, and says which. */
export async function chooseMainFiles<Given extends Bot>(
  services: Services,
  game: Game,
  given: readonly Given[],
  { main = [], timeLimit }: MainOptions,
): Promise<Given[]> {
  const { entries } = services.library;
  const named = namedMainFiles(given, main);
  const bots = given.map((bot) => {
    const { name, author, source } = bot;
    if (!source || bot.stored) return bot;
    const mainFile = named.get(bot);
    if (mainFile !== undefined) return { ...bot, source: withMainFile(source, name, mainFile) };
    const current = entries.find({ game: game.id, name, author })?.current;
    return { ...bot, source: entries.withEarlierChoice(source, current) };
  });

  const undecided = [...bots.entries()].filter(([, { source }]) => isOpen(source?.choice));
  const trials = new Trials(services, timeLimit);
  await services.jobs.run({ kind: 'trials' }, (job) =>
    inLanes(services.cores.count, undecided.values(), job, async ([place, bot], lane) => {
      const { name, source } = bot;
      if (!source) return;
      const chosen = await chooseByTrial(services, trials, { game, name, source }, lane);
      bots[place] = { ...bot, source: chosen };
    }),
  );
  sayChoices(bots);
  return bots;
}

function sayChoices(bots: readonly Bot[]): void {
  for (const { name, source } of bots) {
    if (!source?.choice) continue;
    const { mainFile, choice } = source;
    say(plainText(`${name}: ${describeChoice(mainFile, choice)}`));
    for (const other of choice.others)
      if (other.fault !== undefined) say(indented(`${plainText(other.mainFile)}: ${other.fault}`));
  }
  const [first, second] = bots.filter(({ source }) => source?.choice?.others.length);
  if (first) say(`To choose another, add --main ${second ? 'BOT=FILE' : 'FILE'}.`);
}

/** A file that is given without its bot's name is the main file of every bot that has it. */
function namedMainFiles(bots: readonly Bot[], options: readonly string[]): Map<Bot, string> {
  const own = bots.filter(({ isHouse }) => !isHouse);
  const named = new Map<Bot, string>();
  for (const option of options) {
    const { owners, path } = ownersOf(own, option);
    const handedIn = owners.filter(({ stored }) => !stored);
    const [first] = owners;
    if (first && handedIn.length === 0)
      throw new InputError(
        `--main ${plainText(option)}: ${plainText(first.name)} is a version from the library, which keeps its main file. Name its folder instead.`,
      );
    const found = handedIn.flatMap((bot) => {
      const [file, second] = filesMeant(bot, path);
      if (second)
        throw new InputError(
          `--main ${plainText(option)}: ${plainText(bot.name)} has both ${file} and ${second}. Give more of the path.`,
        );
      return file === undefined ? [] : [{ bot, file }];
    });
    if (found.length === 0)
      throw new InputError(`--main ${plainText(option)}: ${noSuchFile(handedIn)}`);
    for (const { bot, file } of found) {
      if (named.has(bot))
        throw new InputError(
          `--main names two files of ${plainText(bot.name)}. Write each as BOT=FILE.`,
        );
      named.set(bot, file);
    }
  }
  return named;
}

/** A bot is named before `=`, or by its folder in a path that the shell has completed. */
function ownersOf(bots: readonly Bot[], option: string) {
  const text = option.normalize().replaceAll('\\', '/');
  const called = (name: string) =>
    bots.filter((bot) =>
      [bot.name, bot.author].some((own) => own.toLowerCase() === name.toLowerCase()),
    );
  const [, name, path] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (name !== undefined && path !== undefined) {
    const owners = called(name);
    if (owners.length === 0)
      throw new InputError(`--main ${plainText(option)}: No bot is called ${quoted(name)}.`);
    return { owners, path };
  }
  const inPath = text.split('/').slice(0, -1).filter(Boolean).flatMap(called);
  return { owners: inPath.length > 0 ? [...new Set(inPath)] : bots, path: text };
}

/** A path may have more folders before it than the bot's own, which has lost its wrappers, or fewer. */
function filesMeant({ source }: Bot, given: string): string[] {
  const paths = source?.files.map(({ path }) => path) ?? [];
  const wholes = paths.filter((path) => `/${given}`.endsWith(`/${path}`));
  if (wholes.length > 0)
    return wholes.toSorted((one, other) => other.length - one.length).slice(0, 1);
  return paths.filter((path) => path.endsWith(`/${given}`));
}

function noSuchFile(owners: readonly Bot[]): string {
  const [only, second] = owners;
  if (!only?.source || second) return 'No bot has this file.';
  const programs = [only.source, ...(only.source.choice?.others ?? [])];
  return `${plainText(only.name)} has no such file. Choose ${listed(
    programs.map(({ mainFile }) => mainFile),
    'or',
  )}.`;
}
