import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import type { KeptAliveProtocol, Prompt } from '@shared/games/game';
import { limits } from '@shared/limits';
import { CappedOutput } from '../capped-output';
import type { BotProcess, Ending } from '../sandbox/bot-process';
import { LineQueue } from './line-queue';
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
  private ending: Ending | null = null;
  /** Why it was stopped, once it has been. */
  private dismissal: string | null = null;
  private onNews = () => {};
  private nextLimitMs: number;

  constructor(
    private readonly bot: BotProcess,
    private readonly protocol: KeptAliveProtocol,
  ) {
    this.lines = new LineQueue(protocol.loneCarriageReturnEndsLine);
    this.maxReplyBytes = protocol.maxReplyBytes ?? limits.replyBytes;
    this.nextLimitMs = Math.max(protocol.firstTimeLimitMs ?? 0, protocol.timeLimitMs);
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
    this.nextLimitMs += await waitUntilListening(this.bot, () => this.lines.bytes > 0);
  }

  async ask({ stdin = '' }: Prompt): Promise<Answer> {
    if (this.dismissal !== null) return { kind: 'crash', reason: this.dismissal, ms: 0 };
    const clock = new ReplyClock(this.bot.pid, this.nextLimitMs);
    this.nextLimitMs = this.protocol.timeLimitMs;
    this.bot.stdin.write(stdin);
    if (this.lines.bytes <= limits.replyBytes) this.bot.stdout.resume();

    const untimed = await new Promise<UntimedAnswer>((resolve) => {
      this.onNews = () => {
        const found = this.readReply();
        if (found) settle(found);
      };
      const settle = (found: UntimedAnswer) => {
        this.onNews = () => {};
        clock.stop();
        resolve(found);
      };
      clock.onExpiry((expiry) => settle(timedOut(expiry)));
      this.onNews();
    });
    this.dismissal = untimed.reason ?? null;
    // The two streams are separate pipes, so this turn's stderr may be a moment behind.
    await (this.dismissal === null ? nextTurnOfLoop() : this.bot.stop());
    return { ...untimed, ms: clock.elapsedMs, stderr: this.stderr.take() };
  }

  private readReply(): UntimedAnswer | null {
    const lines = this.lines.take(this.protocol.linesPerReply, this.maxReplyBytes);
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
