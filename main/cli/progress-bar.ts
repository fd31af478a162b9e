import cliProgress from 'cli-progress';
import type { LiveMatches } from '@main/play/live-matches';
import { printable, say } from './output';

const refreshMs = 250;

/** On a terminal, a bar that names whoever is being waited on. Elsewhere, only the lines said. */
export class ProgressBar {
  private readonly display: cliProgress.MultiBar | null = null;
  private readonly bar: cliProgress.SingleBar | null = null;
  private readonly timer: NodeJS.Timeout | undefined;

  constructor(liveMatches: LiveMatches) {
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
    this.timer = setInterval(
      () => this.bar?.update({ waiting: describeWait(liveMatches) }),
      refreshMs,
    );
  }

  update(done: number, total: number): void {
    this.bar?.setTotal(total);
    this.bar?.update(done);
  }

  say(line: string): void {
    if (!this.display) return say(line);
    this.display.log(`${printable(line)}\n`);
    this.display.update();
  }

  stop(): void {
    clearInterval(this.timer);
    this.display?.stop();
  }
}

function describeWait(liveMatches: LiveMatches): string {
  const names = liveMatches
    .list()
    .map(({ names: seats, waitingOn }) => (waitingOn === null ? 'a build' : seats[waitingOn]));
  return names.length > 0 ? printable(`waiting on ${names.join(', ')}`) : '';
}
