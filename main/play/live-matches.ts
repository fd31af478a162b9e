import type { LiveMatch } from '@shared/records/jobs';
import { Progress } from '@main/runner/engine/progress';

type Heading = Pick<LiveMatch, 'origin' | 'names'>;

/** The matches being played now, so that nobody waits without knowing on whom. */
export class LiveMatches {
  private readonly playing = new Map<Progress, Heading>();

  list(): LiveMatch[] {
    return [...this.playing].map(([progress, heading]) => ({ ...heading, ...progress.read() }));
  }

  async track<Result>(
    heading: Heading,
    play: (progress: Progress) => Promise<Result>,
  ): Promise<Result> {
    const progress = new Progress();
    this.playing.set(progress, heading);
    try {
      return await play(progress);
    } finally {
      this.playing.delete(progress);
    }
  }
}
