import { type PackState, stateAfter, stateBeforePlay } from '../games/packs/state';
import { builtInRules } from '../games/rulebook';
import type { GameEvent, Rules } from '../games/rules';
import type { Clip, ReelStep } from './reel';

/** The next clip is fetched when less than this is left. */
const reserveMs = 700;
/** Slower than this, a move looks like a fault rather than a slow-motion shot. */
const mostStretch = 1.6;
/** The last position stays up for this long before the result. */
export const finalHoldMs = 1800;

interface Step {
  readonly previous: unknown;
  readonly state: unknown;
}

interface QueuedStep extends Step, Pick<ReelStep, 'ms' | 'line'> {
  readonly turn: number;
}

/** What changes at most once a step. */
export interface Shot {
  readonly state: unknown;
  readonly turn: number;
  /** The latest line of commentary, with the step that it is about. */
  readonly line: (GameEvent & { readonly step: Step }) | null;
}

/** Plays a match that arrives a clip at a time. It keeps no time of its own: its owner ticks. */
export class ReelPlayer {
  shot: Shot | null = null;
  moment: { previous: unknown; state: unknown; progress: number } | null = null;
  /** Null for a pack's game, whose steps bring their frames. */
  private rules: Rules | null = null;
  private readonly queue: QueuedStep[] = [];
  private current: QueuedStep | null = null;
  private lastReceived: unknown = null;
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

  /** The steps that come next, for a camera that must not be late. */
  get ahead(): Step[] {
    let ms = 0;
    return this.queue.filter((step) => (ms += step.ms) - step.ms < reserveMs);
  }

  tick(elapsedMs: number): void {
    void this.topUp();
    let budgetMs = elapsedMs;
    while (budgetMs > 0 && this.moment && (this.current ??= this.beginStep())) {
      const { ms, turn, line, previous, state } = this.current;
      const progress = Math.min(1, this.moment.progress + budgetMs / ms);
      budgetMs -= (1 - this.moment.progress) * ms;
      this.moment = { ...this.moment, progress };
      if (progress < 1) return;
      const said = line && { ...line, step: { previous, state } };
      this.shot = { state, turn, line: said ?? this.shot?.line ?? null };
      this.current = null;
    }
    if (this.hasAll && this.queue.length === 0) this.heldMs += elapsedMs;
  }

  private beginStep(): QueuedStep | null {
    const step = this.queue.shift();
    if (step) this.moment = { previous: step.previous, state: step.state, progress: 0 };
    return step ?? null;
  }

  private enqueue({ replies, frame, turn = 0, ms, mostMs, line }: ReelStep): void {
    const previous = this.lastReceived;
    const state = frame
      ? stateAfter(previous as PackState, frame)
      : this.rules?.advance(previous, replies).state;
    const naturalMs = this.board.stepMs(previous, state);
    this.queue.push({
      previous,
      state,
      line,
      ms: ms < naturalMs ? Math.min(naturalMs, mostMs) : Math.min(ms, mostStretch * naturalMs),
      turn,
    });
    this.lastReceived = state;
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
      const { game, rulesVersion, setup, frame } = clip.opening;
      this.rules = frame ? null : builtInRules.find(game, rulesVersion);
      const state = frame ? stateAfter(stateBeforePlay(setup), frame) : this.rules?.start(setup);
      this.lastReceived = state;
      this.moment = { previous: state, state, progress: 1 };
      this.shot = { state, turn: clip.steps[0]?.turn ?? 0, line: null };
    }
    for (const step of clip.steps) this.enqueue(step);
    this.received += clip.steps.length;
  }
}
