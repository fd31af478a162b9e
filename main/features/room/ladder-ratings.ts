import { averageElo } from '@shared/stats/ratings';
import type { Night } from './night';

const shortestRestMs = 300;
/** Fitting takes longer as matches pile up, and must leave the cores to the bots. */
const restPerMsOfWork = 10;

/** Keeps the ratings up with the ladder's matches, on another thread. */
export class LadderRatings {
  private byVersion = new Map<number, number>();
  private isOutdated = false;
  private isFitting = false;

  constructor(
    private readonly night: Night,
    private readonly isSolo: boolean,
    private readonly onFit: () => void,
  ) {}

  of(versionId: number): number {
    return this.byVersion.get(versionId) ?? averageElo;
  }

  async fit(): Promise<void> {
    const { services, record } = this.night;
    this.byVersion = await services.analyst.ask('roomRatings', record.id, this.isSolo);
    this.onFit();
  }

  fitSoon(): void {
    this.isOutdated = true;
    if (!this.isFitting) this.night.inBackground(this.catchUp());
  }

  private async catchUp(): Promise<void> {
    this.isFitting = true;
    try {
      while (this.isOutdated && !this.night.job.signal.aborted) {
        this.isOutdated = false;
        const start = performance.now();
        await this.fit();
        await this.night.wait(shortestRestMs + restPerMsOfWork * (performance.now() - start));
      }
    } finally {
      this.isFitting = false;
    }
  }
}
