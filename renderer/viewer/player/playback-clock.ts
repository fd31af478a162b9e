import type { Playback } from '@shared/replay/playback';
import type { Board } from '../boards/board';
import { clamp } from '../boards/motion';

export const speeds = [0.25, 0.5, 1, 2, 4, 8, 16, 64];
const leadInFrames = 10;

/** What changes at most once a step. It is replaced, never altered, so React can compare it. */
export interface Cursor {
  /** The frame that is shown, or is being moved into. */
  readonly frame: number;
  /** The last state to be fully shown. Figures come from it, so as not to run ahead of the board. */
  readonly settledState: unknown;
  readonly isPlaying: boolean;
  readonly isAtEnd: boolean;
  readonly speed: number;
}

/** A place in a replay, and its pace. It keeps no time of its own: its owner calls `tick`. */
export class PlaybackClock {
  cursor: Cursor;
  /** Each step then appears whole, and is held for as long as it would have taken. */
  private isMotionReduced = false;
  private frame = 0;
  private progress = 1;
  private previous: unknown;
  private state: unknown;
  private isPlaying = false;
  private speed = 1;
  /** The clock that this one mirrors, and hands its commands to. */
  private leader: PlaybackClock | null = null;
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly playback: Playback,
    private readonly board: Pick<Board, 'stepMs'>,
  ) {
    this.enter(0, 1);
    this.cursor = this.readCursor();
  }

  get moment() {
    const { previous, state } = this;
    return { previous, state, progress: this.isMotionReduced ? 1 : this.progress };
  }

  /** True while ticks make a difference. A step that has begun is finished even after a pause. */
  get isMoving(): boolean {
    return !this.leader && (this.isPlaying || this.progress < 1);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Keeps in step with the clock of a replay that is no shorter. Returns how to stop. */
  follow(leader: PlaybackClock): () => void {
    const mirror = () => {
      const frame = Math.min(leader.frame, this.playback.lastFrame);
      if (frame !== this.frame) this.enter(frame, 1);
      this.progress = frame === leader.frame ? leader.progress : 1;
      this.isPlaying = leader.isPlaying;
      this.speed = leader.speed;
      this.announce();
    };
    this.leader = leader;
    const unsubscribe = leader.subscribe(mirror);
    mirror();
    return () => {
      unsubscribe();
      this.leader = null;
      this.isPlaying &&= !this.isAtEnd;
      this.announce();
    };
  }

  tick(elapsedMs: number): void {
    let budgetMs = elapsedMs * this.speed;
    while (this.isMoving && budgetMs > 0) {
      if (this.progress === 1) this.enter(this.frame + 1, 0);
      const stepMs = this.board.stepMs(this.previous, this.state);
      const neededMs = (1 - this.progress) * stepMs;
      this.progress = budgetMs >= neededMs ? 1 : this.progress + budgetMs / stepMs;
      budgetMs -= neededMs;
      if (this.isAtEnd) this.isPlaying = false;
    }
    this.announce();
  }

  /** From the end, it starts again. */
  play(): void {
    if (this.leader) return this.leader.play();
    if (this.isAtEnd) this.enter(0, 1);
    this.isPlaying = !this.isAtEnd;
    this.announce();
  }

  /** Plays from just before a frame, so that it is seen to happen. With less motion, it only shows it. */
  playInto(frame: number): void {
    this.seek(this.isMotionReduced ? frame : frame - leadInFrames);
    if (!this.isMotionReduced) this.play();
  }

  pause(): void {
    if (this.leader) return this.leader.pause();
    this.isPlaying = false;
    this.announce();
  }

  /** Pauses on a frame. */
  seek(frame: number): void {
    if (this.leader) return this.leader.seek(frame);
    this.enter(frame, 1);
    this.pause();
  }

  /** Acts out the step that leads to a frame, and pauses there. */
  actOut(frame: number): void {
    if (this.leader) return this.leader.actOut(frame);
    this.enter(frame, frame > 0 && frame <= this.playback.lastFrame ? 0 : 1);
    this.pause();
  }

  setSpeed(speed: number): void {
    if (this.leader) return this.leader.setSpeed(speed);
    this.speed = speed;
    this.announce();
  }

  reduceMotion(isMotionReduced: boolean): void {
    this.isMotionReduced = isMotionReduced;
    this.announce();
  }

  private get isAtEnd(): boolean {
    return this.frame === this.playback.lastFrame && this.progress === 1;
  }

  private enter(wanted: number, progress: number): void {
    const frame = clamp(wanted, 0, this.playback.lastFrame);
    const isNext = frame === this.frame + 1;
    this.previous = isNext ? this.state : this.playback.stateAt(Math.max(0, frame - 1));
    this.state = this.playback.stateAt(frame);
    this.frame = frame;
    this.progress = progress;
  }

  private readCursor(): Cursor {
    const { frame, isPlaying, isAtEnd, speed } = this;
    const settledState = this.moment.progress === 1 ? this.state : this.previous;
    return { frame, settledState, isPlaying, isAtEnd, speed };
  }

  private announce(): void {
    const [before, after] = [Object.values(this.cursor), this.readCursor()];
    if (Object.values(after).some((value, index) => value !== before[index])) this.cursor = after;
    for (const listener of this.listeners) listener();
  }
}
