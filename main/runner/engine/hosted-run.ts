import type { Readable } from 'node:stream';
import { firstNonBlankLine } from '@shared/games/framing';
import { limits } from '@shared/limits';
import { CappedOutput } from '../capped-output';
import type { BotProcess, Ending } from '../sandbox/bot-process';
import type { Meter } from './meters';
import { type Answer, crashed, overflowed, timedOut, type UntimedAnswer } from './player';
import { ReplyClock } from './reply-clock';

/** Longer than any marker and the word after it. */
const maxReportBytes = 64;

/** One of a process's streams, which a host ends each call on with a report. */
class ReportingStream {
  private readonly output: CappedOutput;
  private tail = '';
  word: string | null = null;

  constructor(
    stream: Readable,
    maxBytes: number,
    private readonly marker: string,
    onData: () => void,
  ) {
    this.output = new CappedOutput(maxBytes);
    stream.on('data', (chunk: Buffer) => {
      this.output.add(chunk);
      this.tail = (this.tail + chunk.subarray(-maxReportBytes).toString('latin1')).slice(
        -maxReportBytes,
      );
      const start = this.tail.endsWith('\n') ? this.tail.indexOf(marker) : -1;
      if (start !== -1) this.word = this.tail.slice(start + marker.length, -1);
      onData();
    });
  }

  /** The least that the bot itself has written. */
  botsBytes(isOver: boolean): number {
    return this.output.bytes - (isOver ? this.reportBytes : maxReportBytes);
  }

  take(): string {
    const text = this.output.take(this.reportBytes);
    [this.tail, this.word] = ['', null];
    return text;
  }

  private get reportBytes(): number {
    return this.word === null ? 0 : this.marker.length + this.word.length + 1;
  }
}

/**
 * A process in which calls of a bot are made: the bot itself, which answers by exiting, or a host,
 * which may report instead. `resources/runtimes/hosts/README.md` has the protocol.
 */
export class HostedRun {
  /** Whether it can take another call. */
  isUsable = true;
  private readonly stdout: ReportingStream;
  private readonly stderr: ReportingStream;
  private readonly clock: ReplyClock;
  private ending: Ending | null = null;
  private onNews = () => {};

  constructor(
    readonly process: BotProcess,
    marker: string,
    meter?: Meter,
  ) {
    this.clock = new ReplyClock(process.pid, meter);
    const notify = () => this.onNews();
    this.stdout = new ReportingStream(process.stdout, limits.replyBytes, marker, notify);
    this.stderr = new ReportingStream(process.stderr, limits.keptBytesPerTurn, marker, notify);
    void process.ended.then((ending) => {
      this.ending = ending;
      this.isUsable = false;
      notify();
    });
  }

  /**
   * Waits for the next report or for the exit. `word` is null unless it was a report.
   * `begin` is called once the clock runs.
   */
  async finish(
    limitMs: number,
    { allowanceMs = 0, begin }: { allowanceMs?: number; begin?: () => void } = {},
  ): Promise<{ word: string | null; answer: Answer }> {
    const { promise, resolve } = Promise.withResolvers<UntimedAnswer | null>();
    const stopClock = this.clock.start(limitMs + allowanceMs, (expiry) =>
      resolve(timedOut({ ...expiry, limitMs })),
    );
    begin?.();
    this.onNews = () => {
      const isOver =
        this.ending !== null || (this.stdout.word !== null && this.stderr.word !== null);
      if (this.stdout.botsBytes(isOver) > limits.replyBytes) resolve(overflowed);
      else if (isOver) resolve(null);
    };
    this.onNews();
    const failure = await promise;
    const ms = stopClock();
    if (failure) await this.process.stop();

    const word = failure ? null : this.stdout.word;
    const line = firstNonBlankLine(this.stdout.take());
    const ending =
      word === null && this.ending ? this.ending : { status: Number(word), signal: null };
    const untimed: UntimedAnswer =
      failure ??
      (line !== '' || ending.status === 0 ? { kind: 'lines', lines: [line] } : crashed(ending));
    return { word, answer: { ...untimed, ms, stderr: this.stderr.take() } };
  }
}
