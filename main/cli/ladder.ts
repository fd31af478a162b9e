import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '@shared/input-error';
import {
  describeLeftOut,
  type LadderRules,
  type MatchKind,
  matchKinds,
  standardLadderRules,
  versionChoices,
} from '@shared/lab/ladder';
import { labLimits } from '@shared/lab/limits';
import { listed, quoted } from '@shared/words';
import { ladderOf } from '@main/features/analysis/ratings';
import { playLadder } from '@main/features/lab/play-ladder';
import { chooseGame } from './choose-game';
import { ladderJson, ladderText } from './ladder-report';
import { type CommonOptions, options, wholeNumber } from './options';
import { print, printJson, say } from './output';
import { withProgressBar } from './progress-bar';
import { sayIfRounded } from './rounding';
import { warnIfUnsandboxed } from './sandbox-warning';
import type { Session } from './session';

interface LadderOptions extends CommonOptions {
  readonly game: string;
  readonly play?: number;
  readonly versions: LadderRules['versions'];
  readonly count: readonly MatchKind[];
  readonly jobs?: number;
}

export function addLadderCommand(program: Command, session: Session): void {
  const { versions, counted } = standardLadderRules;
  program
    .command('ladder')
    .description('rate the library’s bots of a game, from their saved matches')
    .addOption(options.game().makeOptionMandatory())
    .option(
      '--play <count>',
      'first play this many matches between the current versions',
      wholeNumber(0, labLimits.matches),
    )
    .addOption(
      new Option('--versions <which>', 'which versions to list')
        .choices(versionChoices)
        .default(versions),
    )
    .addOption(
      new Option(
        '--count <kinds>',
        `the matches that count: all, or some of ${matchKinds.join(',')}`,
      )
        .argParser(parseKinds)
        .default(counted, counted.join(',')),
    )
    .addOption(options.jobs())
    .addOption(options.data())
    .addOption(options.json())
    .action((given: LadderOptions) => showLadder(session, given));
}

function parseKinds(text: string): readonly MatchKind[] {
  if (text === 'all') return matchKinds;
  const words = text.split(',').map((word) => word.trim());
  const unknown = words.find((word) => !matchKinds.some((kind) => kind === word));
  if (unknown === undefined) return matchKinds.filter((kind) => words.includes(kind));
  throw new InvalidArgumentError(`${quoted(unknown)} is not ${listed(matchKinds, 'or')}.`);
}

async function showLadder(session: Session, given: LadderOptions): Promise<void> {
  const rules = { versions: given.versions, counted: given.count };
  const pairs = Math.ceil((given.play ?? 0) / 2);
  if (pairs > 0 && !rules.counted.includes('ladder'))
    throw new InputError('The matches of --play would not count. Add ladder to --count.');
  const { game } = await chooseGame(session, given.game, given);
  const services = await session.open(given);
  const { library, jobs } = services;

  const problems = new Map<number, string>();
  if (pairs > 0) {
    sayIfRounded(given.play ?? 0, 2);
    const entries = library.entries.list().filter((one) => one.game === game.id && !one.isArchived);
    await warnIfUnsandboxed(
      services,
      entries.map(({ current }) => current.id),
    );
    try {
      const leftOut = await withProgressBar(jobs, () => playLadder(services, game, pairs));
      for (const bot of leftOut) {
        say(describeLeftOut(bot));
        problems.set(bot.entryId, bot.reason);
      }
    } finally {
      if (session.signal.aborted) say('Stopped. Every finished match is kept.');
    }
  }

  const stored = ladderOf(library, game, rules);
  // The command line plays no trials, so the library may not know why these have no matches.
  const unrated = stored.unrated.map((bot) => ({
    ...bot,
    problem: problems.get(bot.entryId) ?? bot.problem,
  }));
  const ladder = { ...stored, unrated };
  if (given.json) printJson(ladderJson(game, rules, ladder));
  else print(ladderText(game, rules, ladder));
}
