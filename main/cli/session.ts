import { existsSync } from 'node:fs';
import { dataFolder, type Installation } from '@main/files/installation';
import { openServices, type Services } from '@main/services';
import { GameCatalogue } from '@main/store/game-catalogue';
import { libraryFile } from '@main/store/open-library';
import { say } from './output';

const launcherPollMs = 50;

interface Opening {
  readonly data?: string;
  readonly jobs?: number;
}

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

  /** Call before reading bots. Where there is no library yet, no language was added to it. */
  async learnLanguages(given: Opening): Promise<void> {
    if (existsSync(libraryFile(this.locate(given)))) await this.open(given);
  }

  async open(given: Opening): Promise<Services> {
    if (this.services) return this.services;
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
