import type { Command } from 'commander';
import { InputError } from '@shared/input-error';
import { limits } from '@shared/limits';
import {
  type Format,
  type FormatChoice,
  type FormatOptions,
  maxSwissRounds,
} from '@shared/tournament/formats/format';
import { formats } from '@shared/tournament/formats/registry';
import { listed } from '@shared/words';
import { wholeNumber } from './options';

export type GivenFormatOptions = Partial<FormatOptions>;

const flags: readonly (readonly [FormatChoice, string])[] = [
  ['heatSize', '--heat-size'],
  ['advance', '--advance'],
  ['thirdPlace', '--third-place'],
  ['swissRounds', '--swiss-rounds'],
  ['spreadSeeds', '--spread-seeds'],
];

export function addFormatOptions(command: Command): Command {
  const entries = limits.tournamentEntries;
  return command
    .option(
      '--best-of <count>',
      'matches per tie (a box of the bracket); in a series, per map; on a leaderboard, runs',
      wholeNumber(1, limits.bestOf),
    )
    .option('--heat-size <count>', 'entries in a heat or a group', wholeNumber(2, entries))
    .option('--advance <count>', 'how many advance from a heat or a group', wholeNumber(1, entries))
    .option('--third-place', 'the losing semi-finalists play for third')
    .option('--swiss-rounds <count>', 'rounds in a Swiss', wholeNumber(1, maxSwissRounds))
    .option('--spread-seeds', 'keep the first entries apart, rather than fill heats in order');
}

/** An option that the format would ignore is a mistake worth hearing about. */
export function formatOptionsFrom(format: Format, given: GivenFormatOptions): FormatOptions {
  for (const [choice, flag] of flags) {
    if (given[choice] === undefined || format.choices.includes(choice)) continue;
    const takers = formats.filter(({ choices }) => choices.includes(choice)).map(({ id }) => id);
    throw new InputError(`${flag} is for ${listed(takers)}, not for ${format.id}.`);
  }
  const { bestOf = 1, heatSize, advance, thirdPlace, swissRounds, spreadSeeds } = given;
  return { bestOf, heatSize, advance, thirdPlace, swissRounds, spreadSeeds };
}
