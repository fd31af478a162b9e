import { builtInRules } from '../games/rulebook';
import type { GameEvent, Rules } from '../games/rules';
import type { Clip, ReelStep } from './reel';

/** The next clip is fetched when less than this is left. */
const reserveMs = 400;
/** Slower than this, a move looks like a fault rather than a slow-motion shot. */
const mostStretch = 1.6;
/** The last position stays up for this long before the result. */
const finalHoldMs = 1800;

/** What changes at most once a step. */
export interface Shot {
  readonly state: unknown;
  readonly turn: number;
  readonly line: GameEvent | null;
}

/** Plays a match that arrives a clip at a time. It keeps no time of its own: its owner ticks. */
export class ReelPlayer {
  shot: Shot | null = null;
  moment: { previous: unknown; state: unknown; progress: number } | null = null;
  private rules: Rules | null = null;
  private readonly queue: ReelStep[] = [];
  private current: { ms: number; turn: number; line: GameEvent | null } | null = null;
  private received = 0;
  private isFetching = false;
  private hasAll = false;
  private heldMs = 0;

  constructor(
    private readonly board: { stepMs(previous: unknown, state: unknown): number },
    private readonly fetchClip: (from: number) => Promise<Clip | null>,
  ) {}

  get hasEnded(): boolean {
    return this.heldMs >= finalHoldMs;
  }

  tick(elapsedMs: number): void {
    void this.topUp();
    let budgetMs = elapsedMs;
    while (budgetMs > 0 && this.moment && (this.current ??= this.beginStep(this.moment.state))) {
      const { ms, turn, line } = this.current;
      const progress = Math.min(1, this.moment.progress + budgetMs / ms);
      budgetMs -= (1 - this.moment.progress) * ms;
      this.moment = { ...this.moment, progress };
      if (progress < 1) return;
      const { state } = this.moment;
      this.shot = { state, turn, line: line ?? this.shot?.line ?? null };
      this.current = null;
    }
    if (this.hasAll && this.queue.length === 0) this.heldMs += elapsedMs;
  }

  private beginStep(previous: unknown) {
    const step = this.queue.shift();
    if (!step || !this.rules) return null;
    const { state } = this.rules.advance(previous, step.replies);
    const naturalMs = this.board.stepMs(previous, state);
    this.moment = { previous, state, progress: 0 };
    const ms = Math.min(step.ms, mostStretch * naturalMs);
    return { ms, turn: this.rules.turns(state), line: step.line };
  }

  private async topUp(): Promise<void> {
    if (this.isFetching || this.hasAll) return;
    if (this.queue.reduce((total, { ms }) => total + ms, 0) > reserveMs) return;
    this.isFetching = true;
    const clip = await this.fetchClip(this.received).catch(() => null);
    this.isFetching = false;
    this.hasAll = clip?.isLast ?? true;
    if (!clip) return;
    if (clip.opening) {
      const { game, rulesVersion, setup } = clip.opening;
      this.rules = builtInRules.find(game, rulesVersion);
      const state = this.rules.start(setup);
      this.moment = { previous: state, state, progress: 1 };
      this.shot = { state, turn: this.rules.turns(state), line: null };
    }
    this.queue.push(...clip.steps);
    this.received += clip.steps.length;
  }
}
