import { dataFolder, type Installation } from '../installation';
import { openServices, type Services } from '../services';

const launcherPollMs = 50;

/** One run of the command line: the library that it opened, and whether it was told to stop. */
export class Session {
  private readonly interruption = new AbortController();
  private services: Services | null = null;
  readonly signal = this.interruption.signal;

  constructor(readonly installation: Installation) {
    const interrupt = () => this.interruption.abort();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, interrupt);

    // Killing `ringside` kills the launcher in front of us, which cannot pass that on.
    const launcher = Number(process.env.RINGSIDE_LAUNCHER_PID);
    if (launcher)
      setInterval(() => process.ppid !== launcher && interrupt(), launcherPollMs).unref();
  }

  async open({ data, jobs }: { data?: string; jobs?: number }): Promise<Services> {
    this.services = await openServices(this.installation, dataFolder(data), jobs);
    return this.services;
  }

  async close(): Promise<void> {
    await this.services?.close();
  }
}
