import type { Game } from '@shared/games/game';
import type { TrialFault } from '@shared/records/entries';
import { isOpen, type OtherProgram, type Program } from '@shared/records/main-choice';
import { type BotSource, hashOf, startingFrom } from '@main/files/bot-source';
import type { Job } from '@main/play/jobs';
import type { PlayServices } from '@main/play/play-services';
import { RefereeFailure } from '@main/runner/engine/referee-failure';
import type { Trials } from './play-trial';

interface Known {
  /** How the guess fared, if it has had its trial. */
  readonly fault?: TrialFault | null | undefined;
  /** The organiser has let every one of these programs run without a sandbox. */
  readonly isApproved?: boolean;
}

interface Contest extends Known {
  readonly game: Game;
  readonly name: string;
  readonly source: BotSource;
}

/**
 * Tries a submission's programs, likeliest first, until one passes. A guess that cannot be tried
 * stands: nobody's bot gives way to another because this computer lacks its language, or
 * because the game's referee is broken.
 */
export async function chooseByTrial(
  { toolchains, approvals }: PlayServices,
  trials: Trials,
  { game, name, source, isApproved, fault: known }: Contest,
  job: Job,
): Promise<BotSource> {
  const { mainFile, language, files, choice } = source;
  const canTry = async (program: Program) =>
    (await toolchains.find(program.language)) !== null &&
    (isApproved || !(await approvals.isNeededFor(program.language)));
  if (!isOpen(choice) || (known === undefined && !(await canTry(source)))) return source;

  const programs: OtherProgram[] = [source, ...choice.others].map((program) => ({
    mainFile: program.mainFile,
    language: program.language,
  }));
  for (const [place, program] of programs.entries()) {
    const isKnown = place === 0 && known !== undefined;
    if (!isKnown && !(await canTry(program))) continue;
    const fault = isKnown
      ? known
      : await trials
          .ofFiles(game, name, { ...program, files }, job, isApproved)
          .catch(refereeFailure);
    if (fault instanceof RefereeFailure) return source;
    if (!fault)
      return { ...program, files, choice: { by: 'trial', others: programs.toSpliced(place, 1) } };
    programs[place] = { ...program, fault: fault.reason };
  }
  return { mainFile, language, files, choice: { by: 'none-passed', others: programs.slice(1) } };
}

function refereeFailure(error: unknown): RefereeFailure {
  if (error instanceof RefereeFailure) return error;
  throw error;
}

/**
 * Lets the trial decide for a version that was saved as a guess. Returns the version to play: if
 * another program wins, that is a new one with the same files.
 */
export async function settleMainFile(
  services: PlayServices,
  trials: Trials,
  versionId: number,
  job: Job,
  known: Known = {},
): Promise<number> {
  const { library } = services;
  const { entries } = library;
  const choice = entries.mainChoice(versionId);
  const [winner] = choice?.by === 'replaced' ? choice.others : [];
  const isRetry = known.fault !== undefined || known.isApproved;
  if (!winner && !(isRetry ? isOpen(choice) : choice?.by === 'guess')) return versionId;

  const source = entries.source(versionId);
  const entry = entries.ownerOf(versionId);
  const savedAs = (wanted: BotSource) => entries.versionWith(entry.id, hashOf(wanted))?.id;
  if (winner) return savedAs({ ...source, ...winner }) ?? versionId;

  const game = library.games.get(entry.game);
  const contest = { game, name: entry.name, source, ...known };
  const chosen = await chooseByTrial(services, trials, contest, job);
  return library.transaction(() => {
    // A person may have chosen meanwhile, or another job may have got there first.
    const isStillOpen = isOpen(entries.mainChoice(versionId));
    if (chosen.mainFile === source.mainFile) {
      if (isStillOpen && chosen.choice) entries.setMainChoice(versionId, chosen.choice);
      return versionId;
    }
    if (!isStillOpen || entries.get(entry.id).current.id !== versionId)
      return savedAs(chosen) ?? versionId;
    entries.setMainChoice(versionId, startingFrom(chosen, source, 'replaced').choice);
    const { id } = entries.saveAsCurrent(entry.id, chosen).version;
    if (known.isApproved) library.trials.approve([id]);
    return id;
  });
}
