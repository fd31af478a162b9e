import cliProgress from 'cli-progress';
import { plainText, printable } from '@shared/plain-text';
import type { JobKey, LiveMatch, Progress } from '@shared/records/jobs';
import type { JobEvent } from '@main/play/job-events';
import type { Jobs } from '@main/play/jobs';
import { say } from './output';

/** Follows the jobs while `work` runs: a bar shows their progress, and `onEvent` may say more. */
export async function withProgressBar<Result>(
  jobs: Jobs,
  work: () => Promise<Result>,
  onEvent?: (event: JobEvent, bar: ProgressBar) => void,
): Promise<Result> {
  const bar = new ProgressBar();
  let outermost: JobKey | undefined;
  const unsubscribe = jobs.subscribe((event) => {
    if (event.type === 'started') outermost ??= event.job;
    // A grading's tournament is only a part of it.
    if (event.type === 'progress' && event.job === outermost) bar.update(event.progress);
    if (event.type === 'activity') bar.showWait(event.activity.matches);
    onEvent?.(event, bar);
  });
  try {
    return await work();
  } finally {
    unsubscribe();
    bar.stop();
  }
}

/** On a terminal, a bar that names whoever is being waited on. Elsewhere, only the lines said. */
export class ProgressBar {
  private readonly display: cliProgress.MultiBar | null = null;
  private readonly bar: cliProgress.SingleBar | null = null;

  constructor() {
    if (!process.stderr.isTTY) return;
    this.display = new cliProgress.MultiBar(
      {
        format: '{bar} {percentage}%  {waiting}',
        barsize: 24,
        clearOnComplete: true,
        forceRedraw: true,
      },
      cliProgress.Presets.shades_classic,
    );
    this.bar = this.display.create(1, 0, { waiting: '' });
  }

  update({ done, total }: Progress): void {
    this.bar?.setTotal(total);
    this.bar?.update(done);
  }

  showWait(matches: readonly LiveMatch[]): void {
    const awaited = matches.map(({ names, waitingOn }) =>
      waitingOn === null ? 'a build' : names[waitingOn],
    );
    const waiting = awaited.length > 0 ? plainText(`waiting on ${awaited.join(', ')}`) : '';
    this.bar?.update({ waiting });
  }

  say(line: string): void {
    if (!this.display) return say(line);
    this.display.log(`${printable(line)}\n`);
    this.display.update();
  }

  stop(): void {
    this.display?.stop();
  }
}
