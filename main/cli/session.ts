import { existsSync } from 'node:fs';
import type { JobKey } from '@shared/records/jobs';
import type { BotShelf } from '@main/features/entries/named-bots';
import { dataFolder, type Installation } from '@main/files/installation';
import type { PackSource } from '@main/files/pack-source';
import { openServices, type Services } from '@main/services';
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
  private preferred: PackSource | null = null;
  /** The folder of the library that the command works on, once that is known. */
  folder = dataFolder();
  /** Set it before opening. Strangers' bots then need approval, and a show hides its results. */
  hasAudience = false;
  /** What goes on with the work that this run has started, if that can be resumed. */
  resumeCommand: string | null = null;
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

  /** Call before reading bots, as the library also knows the languages that were added to it. */
  async shelfOf(game: Omit<BotShelf, 'library'>, given: Opening): Promise<BotShelf> {
    return { ...game, library: (await this.openIfPresent(given))?.library };
  }

  async openIfPresent(given: Opening): Promise<Services | null> {
    return existsSync(libraryFile(this.locate(given))) ? this.start(given) : null;
  }

  /** From the next `open`, the pack's id stands for this version. Until then nothing is stored. */
  prefer(pack: PackSource): void {
    this.preferred = pack;
  }

  async open(given: Opening): Promise<Services> {
    const services = await this.start(given);
    if (this.preferred) services.library.games.prefer(this.preferred);
    this.preferred = null;
    return services;
  }

  async close(): Promise<void> {
    await this.services?.close();
  }

  private async start(given: Opening): Promise<Services> {
    if (this.services) return this.services;
    this.services = await openServices(this.installation, this.locate(given), given.jobs);
    const { library, storage, approvals, jobs } = this.services;
    if (!this.hasAudience) {
      approvals.waive();
      library.shows.ignore();
    }
    if (this.signal.aborted) await jobs.stop();
    this.signal.addEventListener('abort', () => void jobs.stop());
    jobs.subscribe((event) => {
      if (event.type === 'started') this.resumeCommand ??= resumeCommandFor(event.job);
    });
    storage.isPatient = Boolean(process.stderr.isTTY);
    storage.onChange = (problem) => {
      if (problem)
        say(`\nPaused. ${problem} Play will resume automatically. Press Ctrl+C to stop.`);
      else if (!this.signal.aborted) say('Resumed.');
    };
    return this.services;
  }
}

function resumeCommandFor({ kind, id }: JobKey): string | null {
  if (kind === 'tournament') return `ringside tournament --resume --tournament ${id}`;
  if (kind === 'comparison') return 'ringside compare --resume';
  return kind === 'grading' ? 'ringside grade --resume' : null;
}
