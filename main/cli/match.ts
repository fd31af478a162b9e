import type { Command } from 'commander';
import { describeAttempts } from '@shared/records/result';
import { namesApart } from '@main/features/entries/version-names';
import { orderMatch, playQuickMatch } from '@main/features/matches/quick-match';
import { writeAtomically } from '@main/files/write-atomically';
import { refuseObstacles } from '@main/play/obstacles';
import { checkSeatCount } from '@main/play/terms';
import { chooseGame } from './choose-game';
import { checkWritable, obstaclesFor, readNamedMap, saveNamedMap } from './inputs';
import { chooseMainFiles, mainOption, type MainOptions } from './main-files';
import { describeProblem, matchJson, matchTable } from './match-report';
import { botArgument, readNamedBots } from './named-bots';
import { type CommonOptions, options, type TermOptions, termsFrom } from './options';
import { print, printJson, say } from './output';
import { warnIfUnsandboxed } from './sandbox-warning';
import { saveNamedBots } from './save-bots';
import type { Session } from './session';

interface MatchOptions extends CommonOptions, TermOptions, MainOptions {
  readonly game: string;
  readonly map?: string;
  readonly cold?: boolean;
  readonly replay?: string;
}

export function addMatchCommand(program: Command, session: Session): void {
  program
    .command('match')
    .description('play one match; the k-th bot takes seat k')
    .argument('<bot...>', botArgument)
    .addOption(options.game().makeOptionMandatory())
    .option('--map <name|file>', 'default: a built-in map, chosen by the seed')
    .addOption(mainOption())
    .addOption(options.seed())
    .addOption(options.set())
    .addOption(options.timeLimit())
    .option('--cold', 'start a new process for every call of a bot that runs once per action')
    .option('--replay <file>', 'also save the replay as a file')
    .addOption(options.data())
    .addOption(options.json())
    .action((paths: string[], given: MatchOptions) => runMatch(session, paths, given));
}

async function runMatch(session: Session, paths: string[], given: MatchOptions): Promise<void> {
  const chosen = await chooseGame(session, given.game, given);
  const { game } = chosen;
  checkSeatCount(game, paths.length);
  const named = await readNamedBots(await session.shelfOf(chosen, given), paths);
  if (given.replay !== undefined) await checkWritable(given.replay);
  const services = await session.open(given);
  const { library } = services;
  const map = given.map === undefined ? null : await readNamedMap(library, game, given.map);
  const submissions = await chooseMainFiles(services, game, named, given);
  refuseObstacles(await obstaclesFor(services, submissions));

  const order = library.transaction(() =>
    orderMatch(library, {
      ...termsFrom(game.id, given),
      versionIds: saveNamedBots(library, game, submissions).map(({ id }) => id),
      mapVersionId: map === null ? null : saveNamedMap(library, game, map),
    }),
  );
  await warnIfUnsandboxed(services, order.versionIds);
  const names = namesApart(library, order.versionIds);
  const id = await playQuickMatch(services, { ...order, names, isCold: given.cold });

  const { result, mapName } = library.matches.get(id);
  for (const problem of result.players.map(describeProblem)) if (problem) say(problem);
  const attempts = describeAttempts(result);
  if (attempts) say(attempts);
  if (given.json) printJson(matchJson(result));
  else print(matchTable(game, result, mapName));
  const { replay } = given;
  if (replay !== undefined) await writeAtomically(replay, library.matches.packedReplay(id));
}
