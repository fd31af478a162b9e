import { describeEvent } from '@shared/games/events';
import type { GameEvent } from '@shared/games/rules';
import { kilobyte, limits } from '@shared/limits';
import type { RecordedReply } from '@shared/replay/replay';
import { type PlayerResult, type Status, statuses } from '@shared/records/result';
import type { Answer } from './player';

const problemStderrLength = 4 * kilobyte;
const shortReplyLength = kilobyte;

/** What one seat has done so far: how much of it the replay keeps, and what went wrong first. */
export class SeatRecord {
  /** How many of each kind. */
  readonly warnings = new Map<string, number>();
  private status: Status = 'ok';
  private problem: PlayerResult['problem'];
  private readableReplies = 0;
  private readonly times = { count: 0, totalMs: 0, maxMs: 0 };
  private latest: Answer | null = null;
  private readonly room = {
    lines: limits.keptBytesPerMatch,
    stderr: limits.keptBytesPerMatch,
    memory: limits.keptBytesPerMatch,
  };

  constructor(private readonly seat: number) {}

  /** The reply as both the game and the replay will see it. */
  keep(given: Answer): RecordedReply {
    const { stderr, memory, ms, ...answer } = (this.latest = this.withinLineBudget(given));
    if (answer.kind !== 'lines')
      this.note(answer.kind, answer.reason ?? 'The bot ran out of time.');
    else if (ms > 0) this.readableReplies++;
    // An input that was only sent, or a bot that is gone, was not on the clock.
    if (ms > 0) this.times.count++;
    this.times.totalMs += ms;
    this.times.maxMs = Math.max(this.times.maxMs, ms);
    return {
      ...answer,
      seat: this.seat,
      ms: rounded(ms),
      stderr: this.spend('stderr', stderr) || undefined,
      memory: this.spend('memory', memory),
    };
  }

  /** Only the game can tell that a reply was a slip, or nonsense. */
  noteWarning(event: GameEvent, names: readonly string[]): void {
    this.warnings.set(event.kind, (this.warnings.get(event.kind) ?? 0) + 1);
    if (event.kind !== 'invalid') return;
    this.readableReplies--;
    this.note('invalid', this.latest?.reason ?? `${describeEvent(event, names)}.`);
  }

  /** Whether the game could read any of its replies. */
  get hasAnswered(): boolean {
    return this.readableReplies > 0;
  }

  /** `hint` is added to the reason, if there is one. */
  summary(hint = ''): Pick<PlayerResult, 'status' | 'problem'> {
    const { status, problem } = this;
    return {
      status,
      problem: problem && { ...problem, reason: `${problem.reason} ${hint}`.trim() },
    };
  }

  timing(): PlayerResult['timing'] {
    const { count, totalMs, maxMs } = this.times;
    return { meanMs: rounded(totalMs / Math.max(count, 1)), maxMs: rounded(maxMs) };
  }

  private note(status: Status, reason: string): void {
    if (statuses.indexOf(status) >= statuses.indexOf(this.status)) return;
    this.status = status;
    this.problem = { reason, stderr: excerpt(this.latest?.stderr ?? '') };
  }

  /** Replies cannot be trimmed like stderr, so past the budget a long one is refused instead. */
  private withinLineBudget(answer: Answer): Answer {
    if (answer.kind !== 'lines') return answer;
    const length = answer.lines.join('').length;
    this.room.lines -= length;
    if (this.room.lines >= 0 || length <= shortReplyLength) return answer;
    return { ...answer, lines: [], reason: 'The bot’s replies are too long for a replay to keep.' };
  }

  private spend(kind: 'stderr' | 'memory', text: string | undefined): string | undefined {
    if (text === undefined || this.room[kind] <= 0) return undefined;
    const kept = text.slice(0, this.room[kind]);
    this.room[kind] -= Buffer.byteLength(kept);
    return kept;
  }
}

function rounded(ms: number): number {
  return Math.round(ms * 100) / 100;
}

/** A compiler's first words matter most, and a crash's last. */
function excerpt(text: string): string {
  if (text.length <= problemStderrLength) return text;
  return `${text.slice(0, problemStderrLength / 2)}\n…\n${text.slice(-problemStderrLength / 2)}`;
}
