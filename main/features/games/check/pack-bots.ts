import type { PackFinding } from '@shared/debugging/pack-check';
import { InputError } from '@shared/input-error';
import { houseBotsAmong } from '@main/features/entries/house-bots';
import { startersAmong } from '@main/features/entries/starters';
import { type BotSource, hashOf } from '@main/files/bot-source';
import { filesUnder, type PackSource } from '@main/files/pack-source';
import type { Builder } from '@main/play/builder';
import { languageName } from '@main/runner/languages/registry';
import type { Seat } from './line-ups';
import { outputOf } from './test-matches';

interface PackBot {
  readonly name: string;
  readonly source: BotSource;
  readonly isHouse: boolean;
}

/** The house bots, and then the starters. */
export function botsOf({ files }: PackSource): PackBot[] {
  const starters = startersAmong(filesUnder(files, 'starters')).map((source) => ({
    name: `${languageName(source.language)} starter`,
    source,
    isHouse: false,
  }));
  const house = houseBotsAmong(filesUnder(files, 'house'));
  return [...house.map(({ name, source }) => ({ name, source, isHouse: true })), ...starters];
}

/** The bots that can play, and a warning for each of the rest. */
export async function buildBots(builder: Builder, pack: PackSource) {
  const build = async ({ name, source }: PackBot): Promise<Seat | PackFinding> => {
    try {
      const outcome = await builder.buildFiles(pack.game, source);
      if (outcome.kind === 'failed')
        return {
          message: `${name} could not be built. ${outcome.reason}`,
          ...outputOf(outcome.output),
        };
      return { name, author: '', language: source.language, hash: hashOf(source), build: outcome };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { message: `${name} was not tried. ${error.message}` };
    }
  };

  const bots = botsOf(pack);
  const built = { house: [] as Seat[], starters: [] as Seat[], warnings: [] as PackFinding[] };
  if (!bots.some(({ isHouse }) => isHouse))
    built.warnings.push({
      message: 'The pack has no house bots. Add one to house/, so that good play is checked too.',
    });
  for (const [index, outcome] of (await Promise.all(bots.map(build))).entries()) {
    if ('message' in outcome) built.warnings.push(outcome);
    else (bots[index]?.isHouse ? built.house : built.starters).push(outcome);
  }
  return built;
}
