import type { Command } from 'commander';
import { InputError } from '@shared/input-error';
import { objectionToEntryCount } from '@shared/tournament/draw-plan';
import { findFormat, formats } from '@shared/tournament/formats/registry';
import { listed } from '@shared/words';
import type { BotShelf } from '@main/features/entries/named-bots';
import type { Submission } from '@main/features/entries/read-bot';
import { createTournament } from '@main/features/tournaments/plan-tournament';
import { describeObstacle } from '@main/play/obstacles';
import type { Services } from '@main/services';
import { chooseGame } from './choose-game';
import { chooseTournament } from './choose-tournament';
import { followTournament } from './follow-tournament';
import { addFormatOptions, formatOptionsFrom, type GivenFormatOptions } from './format-options';
import { confirm, obstaclesFor, readEveryonesBots, readNamedMaps, saveNamedMap } from './inputs';
import { chooseMainFiles, mainOption, type MainOptions } from './main-files';
import { botArgument, readNamedBots } from './named-bots';
import {
  checkResumesAsBegun,
  type CommonOptions,
  options,
  repeated,
  type TermOptions,
  termsFrom,
} from './options';
import { say } from './output';
import { resumeOnPack } from './pack-version';
import { saveNamedBots } from './save-bots';
import type { Session } from './session';

interface TournamentOptions extends CommonOptions, TermOptions, MainOptions, GivenFormatOptions {
  readonly game?: string;
  readonly format?: string;
  readonly name?: string;
  readonly map?: string[];
  readonly entries?: string;
  readonly jobs?: number;
  readonly skipUnplayable?: boolean;
  readonly resume?: boolean;
  readonly tournament?: number;
}

export function addTournamentCommand(program: Command, session: Session): void {
  const command = program
    .command('tournament')
    .description('play a tournament, or resume one')
    .argument('[bot...]', `${botArgument}; in seeding order`)
    .addOption(options.game())
    .option(
      '--format <format>',
      listed(
        formats.map(({ id }) => id),
        'or',
      ),
    )
    .option('--entries <folder|zip>', "holds everyone's bots")
    .option('--name <name>', 'the name to show in the window');
  addFormatOptions(command)
    .option('--map <name|file>', 'may be repeated (default: the built-in maps)', repeated)
    .addOption(mainOption())
    .addOption(options.seed())
    .addOption(options.set())
    .addOption(options.timeLimit())
    .option('--skip-unplayable', 'start without the bots whose language is not installed')
    .option('--resume', 'continue a tournament, or print it again if it is finished')
    .addOption(options.tournament('for --resume: which one (default: the newest)'))
    .addOption(options.jobs())
    .addOption(options.data())
    .addOption(options.json())
    .action((paths: string[], given: TournamentOptions) =>
      given.resume ? resume(session, paths, given) : begin(session, paths, given),
    );
}

async function resume(session: Session, paths: string[], given: TournamentOptions): Promise<void> {
  checkResumesAsBegun('tournament', paths, given);
  const services = await session.open(given);
  const offered = services.library.tournaments
    .list()
    .filter(({ isArchived }) => !isArchived || given.tournament !== undefined);
  if (offered.length === 0)
    throw new InputError(`${services.library.folder}: There is no tournament to resume.`);
  const { id } = chooseTournament(offered, given.tournament);
  await resumeOnPack(session, { kind: 'tournament', id }, given);
  await followTournament(services, id, session.signal, given);
}

async function begin(session: Session, paths: string[], given: TournamentOptions): Promise<void> {
  if (given.tournament !== undefined)
    throw new InputError('--tournament chooses a tournament to continue. Add --resume.');
  if (given.game === undefined) throw new InputError('Name the game with --game.');
  if (given.format === undefined) throw new InputError('Name the format with --format.');
  const { game, houseBots } = await chooseGame(session, given.game, given);
  const format = findFormat(given.format);
  const formatOptions = formatOptionsFrom(format, given);
  const shelf = await session.shelfOf({ game, houseBots }, given);
  const handedIn = await readEntrants(shelf, paths, given.entries);
  const services = await session.open(given);
  const { library } = services;
  const maps = await readNamedMaps(library, game, given.map);
  const chosen = await chooseMainFiles(services, game, handedIn, given);
  const submissions = await withoutUnplayable(services, chosen, given.skipUnplayable ?? false);

  const id = library.transaction(() => {
    const versions = saveNamedBots(library, game, submissions);
    return createTournament(library, {
      ...termsFrom(game.id, given),
      name: given.name?.trim() || `${game.name}: ${format.name.toLowerCase()}`,
      format: format.id,
      ...formatOptions,
      entryIds: versions.map(({ entryId }) => entryId),
      versionIds: versions.map((version) => version.id),
      mapVersionIds: maps.map((map) => saveNamedMap(library, game, map)),
    });
  });
  await followTournament(services, id, session.signal, given);
}

async function readEntrants(
  shelf: BotShelf,
  paths: string[],
  folder: string | undefined,
): Promise<Submission[]> {
  if (folder === undefined) {
    const objection = objectionToEntryCount(paths.length);
    if (objection) throw new InputError(objection);
    return readNamedBots(shelf, paths);
  }
  if (paths.length > 0) throw new InputError('Give either bots or --entries, not both.');
  return readEveryonesBots(folder);
}

async function withoutUnplayable(services: Services, submissions: Submission[], maySkip: boolean) {
  const obstacles = await obstaclesFor(services, submissions);
  if (obstacles.length === 0) return submissions;
  for (const obstacle of obstacles) say(describeObstacle(obstacle));
  if (!maySkip && !(await confirm('Start without them?'))) {
    throw new InputError('Nothing was played. To start without them, add --skip-unplayable.');
  }
  const affected = new Set(obstacles.flatMap(({ entries }) => entries.map(({ id }) => id)));
  return submissions.filter((_, position) => !affected.has(position));
}
