import { type Command, InvalidArgumentError } from 'commander';
import { plainText } from '@shared/plain-text';
import { InputError } from '@shared/input-error';
import type { Season } from '@shared/ipc/seasons';
import {
  describeScoring,
  newSeason,
  readBest,
  readPoints,
  readSeasonName,
  roundedPoints,
} from '@shared/season/season';
import { describeNights } from '@shared/season/standings';
import { quoted } from '@shared/words';
import { readSeason } from '@main/features/seasons/read-season';
import type { Library } from '@main/store/library';
import { chooseTournament } from './choose-tournament';
import { type CommonOptions, options } from './options';
import { print, printJson, say, table } from './output';
import type { Session } from './session';

interface SeasonOptions extends CommonOptions {
  readonly add?: number[];
  readonly remove?: number[];
  readonly points?: string;
  readonly best?: string;
}

export function addSeasonCommand(program: Command, session: Session): void {
  program
    .command('season')
    .description('make or change a season, and print its standings')
    .argument('<name>', 'a new name makes a new season')
    .option('--add <tournament id>', 'add a tournament; may be repeated', moreIds)
    .option('--remove <tournament id>', 'take a tournament out; may be repeated', moreIds)
    .option('--points <list>', `for each place (at first: ${newSeason.points.join()})`)
    .option('--best <count>', 'count only each person’s best nights, or "all" again')
    .addOption(options.data())
    .addOption(options.json())
    .action(async (typed: string, given: SeasonOptions) => {
      const name = readSeasonName(typed);
      const { library } = await session.open(given);
      const isNew = library.seasons.idOf(name) === null;
      const season = readSeason(library, save(library, name, given));
      if (isNew) say(`Made the season ${quoted(name)}.`);
      for (const { tournamentId, name: night, isFinished } of season.nights) {
        if (!isFinished)
          say(`Tournament ${tournamentId}, ${quoted(night)}, will count once it is finished.`);
      }
      if (given.json) printJson(seasonJson(season));
      else print(seasonText(season));
    });
}

function moreIds(text: string, earlier: number[] = []): number[] {
  if (!/^[1-9]\d{0,14}$/.test(text))
    throw new InvalidArgumentError('The value must be one tournament’s id, such as 3.');
  return [...earlier, Number(text)];
}

function save(library: Library, name: string, given: SeasonOptions): number {
  const { add = [], remove = [], points, best } = given;
  const { seasons, tournaments } = library;
  return library.transaction(() => {
    const id = seasons.idOf(name) ?? seasons.make({ name });
    const all = add.length > 0 ? tournaments.list() : [];
    if (all.length > 0) for (const wanted of add) chooseTournament(all, wanted);
    const { tournamentIds } = seasons.get(id);
    for (const unwanted of remove) {
      if (add.includes(unwanted))
        throw new InputError(`Tournament ${unwanted} is given to both --add and --remove.`);
      if (!tournamentIds.includes(unwanted))
        throw new InputError(`Tournament ${unwanted} is not in the season ${quoted(name)}.`);
    }
    seasons.change(id, {
      add,
      remove,
      points: points === undefined ? undefined : readPoints(points),
      best: best === undefined ? undefined : readBest(best),
    });
    return id;
  });
}

function seasonJson({ standings }: Season) {
  return {
    standings: standings.map(({ contender: { name }, rank, points }) => ({ name, rank, points })),
  };
}

function seasonText(season: Season): string {
  const heading = `${plainText(season.name)}\n${describeNights(season)} · ${describeScoring(season)}`;
  if (season.nights.length === 0) return `${heading}\nAdd a tournament with --add ID.`;
  const nights = table(
    ['Id', 'Tournament'],
    season.nights.map(({ tournamentId, name }) => [tournamentId, name]),
  );
  const standings = table(
    ['Rank', 'Name', 'Points', 'Nights'],
    season.standings.map(({ rank, contender, points, contributions }) => [
      rank,
      contender.label,
      roundedPoints(points),
      contributions.length,
    ]),
  );
  return [heading, nights, ...(season.standings.length > 0 ? [standings] : [])].join('\n\n');
}
