import { describeVersion } from '@shared/games/packs/version-name';
import { InputError } from '@shared/input-error';
import type { StoredJob } from '@shared/records/jobs';
import { findMendedVersion, goOverTo, versionInPlay } from '@main/features/mending/mended-version';
import { RefereeFailure } from '@main/runner/engine/referee-failure';
import type { Library } from '@main/store/library';
import { chooseGame } from './choose-game';
import type { CommonOptions } from './options';
import { say } from './output';
import type { Session } from './session';

/** For `--resume`: goes over to the pack that `--game` names, or after a failure, to a mended one. */
export async function resumeOnPack(
  session: Session,
  job: StoredJob,
  given: CommonOptions & { readonly game?: string },
): Promise<void> {
  const { library } = await session.open(given);
  const current = versionInPlay(library, job);
  if (!current.pack && given.game !== undefined)
    throw new InputError(`--resume keeps the bots and options that the ${job.kind} began with.`);
  const game =
    given.game === undefined
      ? await findMendedVersion(library, job)
      : (await chooseGame(session, given.game, given)).game;
  if (game && !game.pack)
    throw new InputError(`This ${job.kind} is of ${current.name}, not of ${game.name}.`);
  // Stores the version that a path named.
  await session.open(given);
  if (game && (await goOverTo(library, job, game)))
    say(`Leaving ${describeVersion(current)}. Earlier results are kept.`);
}

/** Says which version of a pack plays, and how to go on if its referee fails. */
export async function withPackAdvice<Result>(
  library: Library,
  job: StoredJob,
  resumeCommand: string,
  play: () => Promise<Result>,
): Promise<Result> {
  const game = versionInPlay(library, job);
  if (game.pack) say(`Playing ${describeVersion(game)}.`);
  try {
    return await play();
  } catch (error) {
    if (!(error instanceof RefereeFailure)) throw error;
    const path = library.refereeFailures.find(job)?.path;
    throw new InputError(
      `${error.message}\n\nPaused, with every finished match kept. ` +
        `Mend the pack${path ? ` in ${path}` : ''}, then continue: ${resumeCommand}\n` +
        'For a pack that is somewhere else, add --game PATH.',
    );
  }
}
