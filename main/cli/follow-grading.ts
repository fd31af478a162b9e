import { describeDuration } from '@shared/tournament/diagram/duration';
import { counted } from '@shared/words';
import { gradingReport } from '@main/features/grading/report';
import { runGrading } from '@main/features/grading/run-grading';
import { runTournament } from '@main/features/tournaments/run-tournament';
import type { Services } from '@main/services';
import { say } from './output';
import { ProgressBar } from './progress-bar';
import { warnIfUnsandboxed } from './sandbox-warning';

const progressEveryMs = 1000;

/** Plays what is left of a grading, and says at each tenth how far it has got. */
export async function followGrading(
  services: Services,
  id: number,
  signal: AbortSignal,
): Promise<void> {
  const { grading, progress } = gradingReport(services, id);
  const describe = ({ played, total, remainingMs } = progress) =>
    `${played} of ${counted(total, 'match', 'matches')} played, ${describeDuration(remainingMs)} to go`;
  await warnIfUnsandboxed(
    services,
    grading.groups.flatMap(({ versionId }) => versionId ?? []),
  );
  if (progress.stage !== 'finished')
    say(`${counted(grading.groups.length, 'submission')}: ${describe()}.`);

  const bar = new ProgressBar(services.liveMatches);
  let [lookedAt, toldTenth] = [0, Math.floor((10 * progress.played) / progress.total)];
  const onSaved = () => {
    if (Date.now() - lookedAt < progressEveryMs) return;
    lookedAt = Date.now();
    const now = gradingReport(services, id).progress;
    const tenth = Math.floor((10 * now.played) / now.total);
    bar.update(now.played, now.total);
    if (tenth > toldTenth && now.stage !== 'finished') bar.say(`${describe(now)}.`);
    toldTenth = tenth;
  };
  try {
    await runGrading(services, id, {
      signal,
      onSaved,
      playTournament: (tournamentId) =>
        runTournament(services, tournamentId, { signal, onLogged: onSaved }),
    });
    signal.throwIfAborted();
  } finally {
    bar.stop();
    if (signal.aborted)
      say('Stopped, with every finished match kept. Go on with: ringside grade --resume');
  }
}
