import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { RecordedReply } from '@shared/replay/replay';
import type { Cores } from '../cores';
import type { Heartbeat } from './heartbeat';
import type { FromWorker, Interview, MatchJob, MatchOutput, Task, ToWorker } from './match-job';
import { quickMeter, systemMeter } from './meters';
import { RefereeFailure } from './referee-failure';
import { longestSilenceMs, watchOver } from './watchdog';

/** Left alone, V8 grows a busy thread's space for new objects for hours, and never gives it back. */
const resourceLimits = { maxYoungGenerationSizeMb: 6 };

/** Plays matches on a pool of worker threads, one to a core. */
export class Engine {
  private readonly idle: Worker[] = [];

  constructor(
    private readonly workerFile: string,
    private readonly cores: Cores,
    private readonly meter = systemMeter,
    private readonly silenceMs = longestSilenceMs,
  ) {}

  /** When cancelled, rejects with the signal's reason, but only once the bots are gone. */
  async play(job: MatchJob, heartbeat: Heartbeat, signal: AbortSignal): Promise<MatchOutput> {
    const { cores, meter } = this;
    const playBy = (terms: Pick<MatchJob, 'meter' | 'earlierAttempts'>) => () =>
      this.perform({ job: { ...job, ...terms } }, heartbeat, signal);
    // Without the scheduler's accounts, nothing shows what other matches have cost a bot. A timeout
    // then stands only in a second attempt, which has the computer to itself.
    const output =
      (await cores.use(playBy({ meter: quickMeter(meter) }), signal)) ??
      (await cores.useAll(playBy({ meter, earlierAttempts: 1 }), signal));
    return output as MatchOutput;
  }

  /** One bot's replies to recorded prompts. It is cancelled as a match is. */
  interview(job: MatchJob, interview: Interview, heartbeat: Heartbeat, signal: AbortSignal) {
    const task = { job: { ...job, meter: this.meter }, interview };
    return this.cores.use(() => this.perform(task, heartbeat, signal), signal) as Promise<
      RecordedReply[]
    >;
  }

  private async perform(task: Task, heartbeat: Heartbeat, signal: AbortSignal) {
    signal.throwIfAborted();
    const worker = this.idle.pop() ?? new Worker(this.workerFile, { resourceLimits });
    const send = (message: ToWorker) => worker.postMessage(message);
    const cancel = () => send({ type: 'cancel' });
    signal.addEventListener('abort', cancel);
    try {
      send({ type: 'play', ...task, heartbeat: heartbeat.memory });
      const answer = await answerOf(worker, heartbeat, this.silenceMs(task.job));
      this.idle.push(worker);
      if (answer.type === 'played') return answer.output;
      signal.throwIfAborted();
      throw answer.type === 'failed'
        ? answer.error
        : new RefereeFailure(answer.reason, answer.evidence);
    } finally {
      signal.removeEventListener('abort', cancel);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((worker) => worker.terminate()));
  }
}

/** Rejects if the worker dies or gets stuck. It is then ended, and its bots go with it. */
async function answerOf(worker: Worker, heartbeat: Heartbeat, silenceMs: number) {
  const settled = new AbortController();
  const { signal } = settled;
  try {
    return await Promise.race([
      once(worker, 'message', { signal }).then(([answer]) => answer as FromWorker),
      once(worker, 'exit', { signal }).then(() => {
        throw new Error('The match ended without a result.');
      }),
      watchOver(heartbeat, silenceMs, signal),
    ]);
  } catch (error) {
    await worker.terminate();
    throw error;
  } finally {
    settled.abort();
  }
}
