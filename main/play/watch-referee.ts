import type { Game } from '@shared/games/game';
import type { StoredJob } from '@shared/records/jobs';
import { RefereeFailure } from '@main/runner/engine/referee-failure';
import type { PlayServices } from './play-services';

/** Remembers a referee's failure until the work next runs, so that a mended pack can take over. */
export async function watchReferee(
  { library, jobs }: PlayServices,
  job: StoredJob,
  { pack }: Game,
  work: () => Promise<void>,
): Promise<void> {
  if (!pack) return work();
  if (library.refereeFailures.find(job)) {
    library.refereeFailures.forget(job);
    jobs.announceChanged('tournaments');
  }
  try {
    await work();
  } catch (error) {
    if (error instanceof RefereeFailure) {
      library.refereeFailures.record(job, pack.hash, error.message);
      jobs.announceChanged('tournaments');
    }
    throw error;
  }
}
