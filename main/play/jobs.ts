import { InputError } from '@shared/input-error';
import {
  type Activity,
  isSameJob,
  isStoredJob,
  type JobKey,
  type JobOutcome,
  type LiveMatch,
  type Progress,
  type Runner,
  type Topic,
} from '@shared/records/jobs';
import { Heartbeat } from '@main/runner/engine/heartbeat';
import { isLocked } from '@main/store/locks';
import type { StorageWatch } from '@main/store/storage-watch';
import type { JobEvent, JobReport } from './job-events';

/** Often enough to look live, and seldom enough that a fast tournament cannot flood a screen. */
const sumUpEveryMs = 200;

type MatchHeading = Pick<LiveMatch, 'names' | 'place'>;

/** What a cancelled job rejects with, unless its work has something to return. */
export class JobCancelled extends Error {
  override readonly message = 'The job was aborted.';
}

/** What a piece of work is handed while it runs. */
export interface Job {
  /** Stop at once. Matches under way are dropped. */
  readonly signal: AbortSignal;
  /** Start no more matches, and let those under way finish. Only a tournament heeds it. */
  readonly pause: AbortSignal;
  report(report: JobReport): void;
  /** Lists a match as live while `play` runs, so that nobody waits without knowing on whom. */
  track<Result>(
    heading: MatchHeading,
    play: (heartbeat: Heartbeat) => Promise<Result>,
  ): Promise<Result>;
}

/** Reports where a job starts from, and returns the function that reports one more done. */
export function startCounting(job: Job, total: number, done = 0): () => void {
  const report = () => job.report({ type: 'progress', progress: { done, total } });
  report();
  return () => {
    done++;
    report();
  };
}

interface Run {
  readonly key: JobKey;
  readonly cancellation: AbortController;
  readonly pause: AbortController;
  readonly end: PromiseWithResolvers<void>;
  progress: Progress | null;
}

/** Runs, pauses and cancels all long work, and tells whoever follows it in one stream of events. */
export class Jobs {
  private readonly runs = new Set<Run>();
  private readonly matches = new Map<Heartbeat, MatchHeading & { job: JobKey }>();
  private readonly listeners = new Set<(event: JobEvent) => void>();
  private readonly savedTopics = new Set<Topic>();
  private readonly timer = setInterval(() => this.sumUp(), sumUpEveryMs).unref();
  private lastActivity = '';
  private isStopped = false;

  constructor(
    private readonly libraryFolder: string,
    private readonly storage: Pick<StorageWatch, 'problem'>,
  ) {}

  /** Returns the function that unsubscribes. */
  subscribe(listener: (event: JobEvent) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Tells everyone at once of a change that was no job's work, such as a renaming. */
  announceChanged(...topics: Topic[]): void {
    this.publish({ type: 'changed', topics });
  }

  /** Settles as `work` does. Cancelling `parent` cancels this job too. */
  async run<Result>(
    key: JobKey,
    work: (job: Job) => Promise<Result>,
    parent?: Job,
  ): Promise<Result> {
    if (this.find(key))
      throw new InputError(`This ${key.kind.replace('-', ' ')} is already running.`);
    const [cancellation, pause] = [new AbortController(), new AbortController()];
    const run: Run = { key, cancellation, pause, end: Promise.withResolvers(), progress: null };
    if (this.isStopped) cancellation.abort(new JobCancelled());
    const signal = AbortSignal.any([cancellation.signal, ...(parent ? [parent.signal] : [])]);

    let outcome: JobOutcome = 'failed';
    this.runs.add(run);
    try {
      this.publish({ type: 'started', job: key });
      this.sumUp();
      const result = await work({
        signal,
        pause: pause.signal,
        report: (report) => this.receive(run, report),
        track: (heading, play) => this.track({ ...heading, job: key }, play),
      });
      outcome = signal.aborted ? 'cancelled' : pause.signal.aborted ? 'paused' : 'finished';
      return result;
    } catch (error) {
      if (error instanceof JobCancelled) outcome = 'cancelled';
      throw error;
    } finally {
      this.runs.delete(run);
      run.end.resolve();
      this.sumUp();
      this.publish({ type: 'ended', job: key, outcome });
    }
  }

  /** Resolves once the job has ended, or at once if it is not running. So does `cancel`. */
  async pause(key: JobKey): Promise<void> {
    const run = this.find(key);
    run?.pause.abort();
    this.sumUp();
    await run?.end.promise;
  }

  async cancel(key: JobKey): Promise<void> {
    const run = this.find(key);
    run?.cancellation.abort(new JobCancelled());
    await run?.end.promise;
  }

  /** Cancels every job, and any that starts later. Resolves once their bots are gone. */
  async stop(): Promise<void> {
    this.isStopped = true;
    clearInterval(this.timer);
    await Promise.all([...this.runs].map(({ key }) => this.cancel(key)));
  }

  runnerOf(key: JobKey): Runner {
    if (this.find(key)) return 'here';
    const isElsewhere = isStoredJob(key) && isLocked(this.libraryFolder, key.kind, key.id);
    return isElsewhere ? 'elsewhere' : 'nobody';
  }

  activity(): Activity {
    return {
      jobs: [...this.runs].map(({ key, pause, progress }) => ({
        key,
        isPausing: pause.signal.aborted,
        progress,
      })),
      matches: [...this.matches].map(([heartbeat, match]) => ({ ...match, ...heartbeat.read() })),
      storageProblem: this.storage.problem,
    };
  }

  private find(key: JobKey): Run | undefined {
    return [...this.runs].find((run) => isSameJob(run.key, key));
  }

  private receive(run: Run, report: JobReport): void {
    if (report.type === 'progress') run.progress = report.progress;
    if (report.type === 'saved') for (const topic of report.topics) this.savedTopics.add(topic);
    this.publish({ ...report, job: run.key });
  }

  private async track<Result>(
    match: MatchHeading & { job: JobKey },
    play: (heartbeat: Heartbeat) => Promise<Result>,
  ): Promise<Result> {
    const heartbeat = new Heartbeat();
    this.matches.set(heartbeat, match);
    try {
      return await play(heartbeat);
    } finally {
      this.matches.delete(heartbeat);
    }
  }

  private sumUp(): void {
    const topics = [...this.savedTopics];
    this.savedTopics.clear();
    if (topics.length > 0) this.announceChanged(...topics);

    const activity = this.activity();
    const snapshot = JSON.stringify(activity);
    if (snapshot === this.lastActivity) return;
    this.lastActivity = snapshot;
    this.publish({ type: 'activity', activity });
  }

  private publish(event: JobEvent): void {
    for (const listener of this.listeners) listener(event);
  }
}
