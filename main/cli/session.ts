import { dataFolder, type Installation } from '@main/files/installation';
import { openServices, type Services } from '@main/services';
import { GameCatalogue } from '@main/store/game-catalogue';
import { say } from './output';

const launcherPollMs = 50;

/** One run of the command line: the library that it opened, and whether it was told to stop. */
export class Session {
  private readonly interruption = new AbortController();
  private services: Services | null = null;
  /** The folder of the library that the command works on, once that is known. */
  folder = dataFolder();
  /** Known before the library is opened, so that a mistyped command leaves no library behind. */
  readonly games = new GameCatalogue();
  readonly signal = this.interruption.signal;

  constructor(readonly installation: Installation) {
    const interrupt = () => this.interruption.abort();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, interrupt);

    // Killing `ringside` kills the launcher in front of us, which cannot pass that on.
    const launcher = Number(process.env.RINGSIDE_LAUNCHER_PID);
    if (launcher)
      setInterval(() => process.ppid !== launcher && interrupt(), launcherPollMs).unref();
  }

  locate({ data }: { data?: string }): string {
    return (this.folder = dataFolder(data));
  }

  async open(given: { data?: string; jobs?: number }): Promise<Services> {
    this.services = await openServices(this.installation, this.locate(given), given.jobs);
    const { library, storage, approvals, jobs } = this.services;
    approvals.waive();
    library.shows.ignore();
    if (this.signal.aborted) await jobs.stop();
    this.signal.addEventListener('abort', () => void jobs.stop());
    storage.isPatient = Boolean(process.stderr.isTTY);
    storage.onChange = (problem) => {
      if (problem)
        say(`\nPaused. ${problem} Play will resume automatically. Press Ctrl+C to stop.`);
      else if (!this.signal.aborted) say('Resumed.');
    };
    return this.services;
  }

  async close(): Promise<void> {
    await this.services?.close();
  }
}
