import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import type { KeptAliveProtocol } from '@shared/games/game';
import type { Prompt } from '@shared/games/rules';
import { limits } from '@shared/limits';
import { CappedOutput } from '../capped-output';
import type { BotProcess, Ending } from '../sandbox/bot-process';
import { LineQueue } from './line-queue';
import type { Meter } from './meters';
import {
  type Answer,
  crashed,
  overflowed,
  type Player,
  timedOut,
  type UntimedAnswer,
} from './player';
import { ReplyClock } from './reply-clock';
import { waitUntilListening } from './start-up';

/** Talks to one process on its stdin and stdout for the whole match. */
export class KeptAlivePlayer implements Player {
  private readonly lines: LineQueue;
  private readonly stderr = new CappedOutput(limits.keptBytesPerTurn);
  private readonly maxReplyBytes: number;
  private readonly clock: ReplyClock;
  private ending: Ending | null = null;
  /** Why it was stopped, once it has been: its answer to every later prompt. */
  private dismissal: UntimedAnswer | null = null;
  private onNews = () => {};
  /** Added to the first reply's limit, and null from then on. */
  private startUpMs: number | null = 0;

  constructor(
    private readonly bot: BotProcess,
    private readonly protocol: KeptAliveProtocol,
    /** The organiser's limit for each reply, in place of the game's. */
    private readonly chosenLimitMs: number | null,
    meter?: Meter,
  ) {
    this.clock = new ReplyClock(bot.pid, meter);
    this.lines = new LineQueue(protocol.loneCarriageReturnEndsLine);
    this.maxReplyBytes = protocol.maxReplyBytes ?? limits.replyBytes;
    bot.stderr.on('data', (chunk: Buffer) => this.stderr.add(chunk));
    bot.stdout.on('data', (chunk: Buffer) => {
      this.lines.add(chunk);
      // A bot that runs far ahead waits on its pipe, rather than filling our memory.
      if (this.lines.bytes > limits.replyBytes && !bot.hasExited) bot.stdout.pause();
      this.onNews();
    });
    void bot.ended.then((ending) => {
      this.ending = ending;
      this.onNews();
    });
  }

  async startUp(): Promise<void> {
    this.startUpMs = await waitUntilListening(this.bot, () => this.lines.bytes > 0);
  }

  async ask(prompt: Prompt): Promise<Answer> {
    if (this.dismissal !== null) return { ...this.dismissal, ms: 0 };
    if (prompt.lines === 0) {
      this.bot.stdin.write(prompt.stdin ?? '');
      return { kind: 'lines', lines: [], ms: 0 };
    }
    const [untimed, ms] = await new Promise<[UntimedAnswer, number]>((resolve) => {
      const stopClock = this.clock.start(this.takeLimitMs(prompt), (expiry) =>
        settle(timedOut(expiry)),
      );
      this.onNews = () => {
        const found = this.readReply(prompt);
        if (found) settle(found);
      };
      const settle = (found: UntimedAnswer) => {
        this.onNews = () => {};
        resolve([found, stopClock()]);
      };
      this.bot.stdin.write(prompt.stdin ?? '');
      if (this.lines.bytes <= limits.replyBytes) this.bot.stdout.resume();
      this.onNews();
    });
    const { kind, reason } = untimed;
    if (reason !== undefined) this.dismissal = { kind: kind === 'lines' ? 'crash' : kind, reason };
    // The two streams are separate pipes, so this turn's stderr may be a moment behind.
    await (this.dismissal === null ? nextTurnOfLoop() : this.bot.stop());
    return { ...untimed, ms, stderr: this.stderr.take() };
  }

  private takeLimitMs(prompt: Prompt): number {
    const { startUpMs, protocol } = this;
    this.startUpMs = null;
    const limitMs = this.chosenLimitMs ?? prompt.timeLimitMs ?? protocol.timeLimitMs;
    return startUpMs === null
      ? limitMs
      : Math.max(protocol.firstTimeLimitMs ?? 0, limitMs) + startUpMs;
  }

  private readReply(prompt: Prompt): UntimedAnswer | null {
    const length = prompt.until ?? prompt.lines ?? this.protocol.linesPerReply;
    const lines = this.lines.take(length, this.maxReplyBytes);
    if (lines) return { kind: 'lines', lines };
    if (this.lines.bytes > this.maxReplyBytes) {
      if (this.protocol.maxReplyBytes === undefined) return overflowed;
      return {
        kind: 'timeout',
        reason: `The bot’s reply did not fit in ${this.maxReplyBytes} bytes.`,
      };
    }
    return this.ending && crashed(this.ending);
  }
}
