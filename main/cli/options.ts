import { InvalidArgumentError, Option } from 'commander';
import { InputError } from '@shared/input-error';
import type { Terms } from '@shared/records/terms';
import { limits } from '@shared/limits';
import { ownGames } from '@main/store/game-catalogue';

export interface CommonOptions {
  readonly data?: string;
  readonly json?: boolean;
}

export interface TermOptions {
  readonly seed?: string;
  readonly set?: Record<string, string>;
  readonly timeLimit?: number;
}

const maxJobs = 256;
const optionsOfResume = ['resume', 'game', 'tournament', 'data', 'json', 'jobs'];

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`The value must be a whole number from ${min} to ${max}.`);
  };
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function setting(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, key, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (key === undefined || value === undefined)
    throw new InvalidArgumentError('Use the form KEY=VALUE.');
  return { ...earlier, [key]: value };
}

/** The options that several commands share. Commander needs a fresh object for each. */
export const options = {
  game: () =>
    new Option(
      '--game <id|path>',
      `${ownGames.map(({ id }) => id).join(', ')}, another id from "game list", or a pack's path`,
    ),
  seed: () => new Option('--seed <number>', 'makes the run repeatable'),
  set: () =>
    new Option('--set <key=value>', 'a setting of the game; may be repeated').argParser(setting),
  timeLimit: () =>
    new Option('--time-limit <ms>', "replaces the game's limit per reply").argParser(
      wholeNumber(1, limits.timeLimitMs),
    ),
  jobs: () =>
    new Option(
      '--jobs <count>',
      'matches at a time (default: as many as the cores allow)',
    ).argParser(wholeNumber(1, maxJobs)),
  tournament: (description: string) =>
    new Option('--tournament <id>', description).argParser(wholeNumber(1, Number.MAX_SAFE_INTEGER)),
  data: () =>
    new Option('--data <folder>', "the library (default: RINGSIDE_DATA, or the app's own)"),
  json: () => new Option('--json', 'print the outcome as JSON'),
};

export function termsFrom(game: string, { seed, set, timeLimit }: TermOptions): Terms {
  return { game, seed: seed ?? null, settings: set ?? {}, timeLimitMs: timeLimit ?? null };
}

/** Refuses the bots and options that `--resume` would otherwise ignore. */
export function checkResumesAsBegun(what: string, paths: readonly string[], given: object): void {
  if (paths.length > 0 || Object.keys(given).some((key) => !optionsOfResume.includes(key))) {
    throw new InputError(`--resume keeps the bots and options that the ${what} began with.`);
  }
}
