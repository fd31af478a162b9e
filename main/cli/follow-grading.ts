import { describeDuration } from '@shared/tournament/diagram/duration';
import { counted } from '@shared/words';
import { gradingReport } from '@main/features/grading/report';
import { runGrading } from '@main/features/grading/run-grading';
import type { JobEvent } from '@main/play/job-events';
import type { Services } from '@main/services';
import { say } from './output';
import { withPackAdvice } from './pack-version';
import { type ProgressBar, withProgressBar } from './progress-bar';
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

  let [lookedAt, toldTenth] = [0, Math.floor((10 * progress.played) / progress.total)];
  const onEvent = ({ type }: JobEvent, bar: ProgressBar) => {
    if (type !== 'saved' || Date.now() - lookedAt < progressEveryMs) return;
    lookedAt = Date.now();
    const now = gradingReport(services, id).progress;
    const tenth = Math.floor((10 * now.played) / now.total);
    bar.update({ done: now.played, total: now.total });
    if (tenth > toldTenth && now.stage !== 'finished') bar.say(`${describe(now)}.`);
    toldTenth = tenth;
  };
  const command = 'ringside grade --resume';
  try {
    await withPackAdvice(services.library, { kind: 'grading', id }, command, () =>
      withProgressBar(services.jobs, () => runGrading(services, id), onEvent),
    );
    signal.throwIfAborted();
  } finally {
    if (signal.aborted) say(`Stopped, with every finished match kept. To continue: ${command}`);
  }
}
