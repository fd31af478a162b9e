import { InputError } from '@shared/input-error';
import { limits, megabyte } from '@shared/limits';
import { HeadAndTail } from '../capped-output';
import type { BotProcess, Ending } from '../sandbox/bot-process';
import { LineQueue } from './line-queue';
import { describeEnding } from './player';
import { ReplyClock } from './reply-clock';

/** With room for CRLF after a frame of just the greatest size. */
const maxLineBytes = limits.frameBytes + 2;
const tooLong = `The frame is longer than the limit of ${limits.frameBytes / megabyte} MB.`;

/** Lines to and from a referee's process. Whatever it does wrong is an `InputError`. */
export class RefereePipe {
  readonly stderr = new HeadAndTail(limits.keptBytesPerMatch, limits.keptBytesPerTurn);
  /** All that has been sent and read. */
  bytes = 0;
  /** Read since the last `send`. */
  lastLine: string | null = null;
  private readonly lines = new LineQueue(false);
  private ending: Ending | null = null;
  private readonly clock: ReplyClock;
  private stopClock: () => unknown = () => {};
  private isLate = false;
  private onNews = () => {};

  constructor(
    private readonly process: BotProcess,
    private readonly silenceMs: number,
  ) {
    this.clock = new ReplyClock(process.pid);
    process.stderr.on('data', (chunk: Buffer) => this.stderr.add(chunk));
    process.stdout.on('data', (chunk: Buffer) => {
      this.lines.add(chunk);
      // A referee that runs far ahead waits on its pipe, rather than filling our memory.
      if (this.lines.bytes > maxLineBytes && !process.hasExited) process.stdout.pause();
      this.onNews();
    });
    void process.ended.then((ending) => {
      this.ending = ending;
      this.onNews();
    });
  }

  send(text: string): void {
    this.bytes += Buffer.byteLength(text);
    this.lastLine = null;
    this.process.stdin.write(text);
  }

  /** Runs the reading of one frame, however many lines that takes, against the clock. */
  async timed<Result>(read: () => Promise<Result>): Promise<Result> {
    this.startClock();
    try {
      return await read();
    } finally {
      this.stopClock();
    }
  }

  /** Without its line ending. */
  async readLine(): Promise<string> {
    for (;;) {
      if (this.isLate) throw new InputError(this.describeSilence());
      const waiting = this.lines.bytes;
      const [line] = this.lines.take(1, maxLineBytes) ?? [];
      if (line !== undefined) {
        if (waiting > limits.frameBytes && Buffer.byteLength(line) > limits.frameBytes) {
          throw new InputError(tooLong);
        }
        this.bytes += waiting - this.lines.bytes;
        return (this.lastLine = line);
      }
      if (waiting >= maxLineBytes) throw new InputError(tooLong);
      if (this.ending && waiting === 0) {
        throw new InputError(
          `The referee ${describeEnding(this.ending)} before the match was over.`,
        );
      }
      // The last line before an exit needs no line ending.
      if (this.ending) this.lines.add(Buffer.from('\n'));
      else await this.news();
    }
  }

  private news(): Promise<void> {
    this.process.stdout.resume();
    return new Promise((resolve) => (this.onNews = resolve));
  }

  private startClock(): void {
    this.stopClock = this.clock.start(this.silenceMs, ({ stall }) => {
      // A laptop that slept says nothing about the referee.
      if (stall === 'paused') return this.startClock();
      this.isLate = true;
      this.onNews();
    });
  }

  private describeSilence(): string {
    const advice =
      this.lines.bytes > 0
        ? 'Its last line has no line ending.'
        : 'Check that it flushes its output after each frame, and does not wait for more input.';
    return `The referee was silent for ${this.silenceMs / 1000} s. ${advice}`;
  }
}
