import type { Command } from 'commander';
import { itemAt } from '@shared/collections';
import { InputError } from '@shared/input-error';
import { labLimits, standardMarginElo } from '@shared/lab/limits';
import { describeSize, matchesPerBlock, plannedMatches, versionIdsOf } from '@shared/lab/plan';
import { counted } from '@shared/words';
import { extendComparison } from '@main/features/lab/extend-comparison';
import { planComparison } from '@main/features/lab/plan-comparison';
import { readComparison, runComparison } from '@main/features/lab/run-comparison';
import { refuseObstacles } from '@main/play/obstacles';
import type { Services } from '@main/services';
import { chooseGame } from './choose-game';
import { comparisonJson, comparisonText } from './compare-report';
import { obstaclesFor, readNamedMaps, saveNamedMap } from './inputs';
import { chooseMainFiles, mainOption, type MainOptions } from './main-files';
import { describeProblem } from './match-report';
import { botArgument, readNamedBots } from './named-bots';
import {
  checkResumesAsBegun,
  type CommonOptions,
  options,
  repeated,
  type TermOptions,
  termsFrom,
  wholeNumber,
} from './options';
import { print, printJson, say } from './output';
import { resumeOnPack, withPackAdvice } from './pack-version';
import { withProgressBar } from './progress-bar';
import { warnIfUnsandboxed } from './sandbox-warning';
import { sayIfRounded } from './rounding';
import { saveNamedBots } from './save-bots';
import type { Session } from './session';

interface CompareOptions extends CommonOptions, TermOptions, MainOptions {
  readonly game?: string;
  readonly games?: number;
  readonly sprt?: boolean;
  readonly margin?: number;
  readonly against?: string[];
  readonly map?: string[];
  readonly jobs?: number;
  readonly resume?: boolean;
  readonly more?: number;
}

const standardGames = { fixed: 100, sequential: 2000 };
/** Progress is also said in words this many times, for a log that has no bar. */
const progressLines = 10;

export function addCompareCommand(program: Command, session: Session): void {
  program
    .command('compare')
    .description('find out whether a new version of a bot is better than the old one')
    .argument('[new]', botArgument)
    .argument('[old]', 'likewise')
    .addOption(options.game())
    .option(
      '--games <count>',
      `matches to play (default: ${standardGames.fixed}, or up to ${standardGames.sequential} with --sprt)`,
      wholeNumber(1, labLimits.matches),
    )
    .option('--sprt', 'stop as soon as a sequential test has an answer')
    .option(
      '--margin <elo>',
      `the gap that --sprt looks for (default: ${standardMarginElo})`,
      wholeNumber(1, labLimits.marginElo),
    )
    .option('--against <bot>', 'both play this bot, not each other; may be repeated', repeated)
    .option('--map <name|file>', 'may be repeated (default: the built-in maps)', repeated)
    .addOption(mainOption())
    .addOption(options.seed())
    .addOption(options.set())
    .addOption(options.timeLimit())
    .option('--resume', 'continue the newest comparison, or print it again if it is finished')
    .option(
      '--more <count>',
      'with --resume: add this many matches to a finished comparison',
      wholeNumber(1, labLimits.matches),
    )
    .addOption(options.jobs())
    .addOption(options.data())
    .addOption(options.json())
    .action((_new: unknown, _old: unknown, given: CompareOptions, { args }: Command) =>
      given.resume ? resume(session, args, given) : begin(session, args, given),
    );
}

async function resume(session: Session, paths: string[], given: CompareOptions): Promise<void> {
  const { more, ...others } = given;
  checkResumesAsBegun('comparison', paths, others);
  const services = await session.open(given);
  const newest = services.library.comparisons.list(null).find(({ isArchived }) => !isArchived);
  if (!newest) {
    throw new InputError(`${services.library.folder}: There is no comparison to resume.`);
  }
  await resumeOnPack(session, { kind: 'comparison', id: newest.id }, given);
  if (more !== undefined) {
    const blocks = Math.ceil(more / matchesPerBlock(newest.plan));
    extendComparison(services.library, newest.id, newest.plan.blocks + blocks);
    sayIfRounded(more, matchesPerBlock(newest.plan));
  }
  await follow(services, newest.id, session.signal, given);
}

async function begin(session: Session, paths: string[], given: CompareOptions): Promise<void> {
  if (given.more !== undefined) throw new InputError('--more needs --resume.');
  if (given.game === undefined) throw new InputError('Name the game with --game.');
  if (paths.length !== 2) throw new InputError('Name two bots: the new one, then the old one.');
  if (given.margin !== undefined && !given.sprt) throw new InputError('--margin needs --sprt.');
  const chosen = await chooseGame(session, given.game, given);
  const { game } = chosen;
  const field = given.against ?? [];
  const named = await readNamedBots(await session.shelfOf(chosen, given), [...paths, ...field]);
  const services = await session.open(given);
  const { library } = services;
  const maps = await readNamedMaps(library, game, given.map);
  const submissions = await chooseMainFiles(services, game, named, given);
  refuseObstacles(await obstaclesFor(services, submissions));

  const perBlock = matchesPerBlock({ game, field });
  const wanted = given.games ?? (given.sprt ? standardGames.sequential : standardGames.fixed);
  const blocks = Math.ceil(wanted / perBlock);
  const id = library.transaction(() => {
    const versionIds = saveNamedBots(library, game, submissions).map((version) => version.id);
    const plan = planComparison(library, {
      ...termsFrom(game.id, given),
      newVersionId: itemAt(versionIds, 0),
      oldVersionId: itemAt(versionIds, 1),
      fieldVersionIds: versionIds.slice(2),
      mapVersionIds: maps.map((map) => saveNamedMap(library, game, map)),
      blocks,
      marginElo: given.sprt ? (given.margin ?? standardMarginElo) : null,
    });
    return library.comparisons.create(plan);
  });
  if (given.games !== undefined) sayIfRounded(wanted, perBlock);
  await follow(services, id, session.signal, given);
}

async function follow(services: Services, id: number, signal: AbortSignal, given: CommonOptions) {
  const { library } = services;
  const { plan, matchesPlayed } = library.comparisons.get(id);
  await warnIfUnsandboxed(services, versionIdsOf(plan));
  say(`${plan.marginElo === null ? '' : 'Up to '}${describeSize(plan)}. Seed ${plan.seed}.`);

  const total = plannedMatches(plan);
  const linesEvery = Math.max(progressLines, Math.ceil(total / progressLines));
  const command = 'ringside compare --resume';
  try {
    await withPackAdvice(library, { kind: 'comparison', id }, command, () =>
      withProgressBar(
        services.jobs,
        () => runComparison(services, id),
        (event, bar) => {
          if (event.type !== 'progress') return;
          const { done } = event.progress;
          if (done > matchesPlayed && done % linesEvery === 0)
            bar.say(`${done} of ${counted(total, 'match', 'matches')}`);
        },
      ),
    );
  } finally {
    if (signal.aborted) say(`Paused. To continue: ${command}`);
  }

  const comparison = readComparison(library, id);
  // A verdict against a bot that never ran would mislead, so each one's first failure is told.
  for (const problem of comparison.failures.flatMap(({ player }) => describeProblem(player) ?? []))
    say(problem);
  if (given.json) printJson(comparisonJson(comparison));
  else print(comparisonText(comparison));
}
