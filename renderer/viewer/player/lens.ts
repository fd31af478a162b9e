import { type Exchange, latestExchange } from '@shared/replay/exchanges';
import type { Overlay } from '../boards/overlay';
import type { Point } from '../boards/pen';
import { type Range, type Study, type Unit, unitAt } from '../boards/study';
import { shapesOf } from './layers';
import { type Mark, type MarkKind, marksOf } from './marks';
import type { Cursor, PlaybackClock } from './playback-clock';

export interface Choices {
  /** The bot to inspect, or null for whichever answered last. */
  readonly seat: number | null;
  /** Whether the board is as that bot saw it. */
  readonly isAsSeen: boolean;
  /** Whether the board closes in on the action, as on the projector. */
  readonly isCameraOn: boolean;
  readonly areDrawingsShown: boolean;
  readonly hiddenLayers: readonly string[];
  readonly hiddenMarks: readonly MarkKind[];
  /** The label of the gauge that is charted, or null for the first. */
  readonly gauge: string | null;
  /** Null until someone picks one. */
  readonly tab: string | null;
  /** Where the mouse is, in the game's units, or the title of a unit picked from the keyboard. */
  readonly pointer: Point | string | null;
}

/** What follows from the choices at one place in the replay. */
export interface Focus extends Overlay {
  readonly seat: number;
  /** That bot's latest reply. */
  readonly exchange: Exchange | null;
  /** What it was answering, when the board is as it saw it. */
  readonly still: { readonly previous: unknown; readonly state: unknown } | null;
  /** The state whose units are on the board. */
  readonly state: unknown;
  readonly pointed: { readonly unit: Unit; readonly ranges: readonly Range[] } | null;
}

/** How someone is looking at a replay. The clock says where; this says at what. */
export class Lens {
  choices: Choices = {
    seat: null,
    isAsSeen: false,
    isCameraOn: false,
    areDrawingsShown: true,
    hiddenLayers: [],
    hiddenMarks: [],
    gauge: null,
    tab: null,
    pointer: null,
  };
  readonly marks: readonly Mark[];
  private kept: { cursor: Cursor; choices: Choices; focus: Focus } | null = null;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly clock: PlaybackClock,
    private readonly study: Study,
    seat: number | null = null,
  ) {
    this.choices = { ...this.choices, seat };
    this.marks = marksOf(clock.playback, study);
  }

  /** Tells of the clock's changes as well as its own. */
  readonly subscribe = (listener: () => void): (() => void) => {
    const unsubscribe = this.clock.subscribe(listener);
    this.listeners.add(listener);
    return () => {
      unsubscribe();
      this.listeners.delete(listener);
    };
  };

  choose(changes: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changes };
    for (const listener of this.listeners) listener();
  }

  /** Points at each unit in turn, and then at none. */
  pointAtNext(): void {
    const { state, pointed } = this.focus;
    const titles = this.study.units(state).map(({ title }) => title);
    const index = pointed ? titles.indexOf(pointed.unit.title) : -1;
    this.choose({ pointer: titles[index + 1] ?? null });
  }

  /** The same object until the cursor or a choice changes. */
  get focus(): Focus {
    const { choices } = this;
    const { cursor } = this.clock;
    if (this.kept?.cursor !== cursor || this.kept.choices !== choices) {
      this.kept = { cursor, choices, focus: this.focusAt(cursor) };
    }
    return this.kept.focus;
  }

  private focusAt({ frame, settledState }: Cursor): Focus {
    const { replay } = this.clock.playback;
    const { isAsSeen, areDrawingsShown, hiddenLayers } = this.choices;
    const seat = this.choices.seat ?? replay.steps[Math.max(0, frame - 1)]?.[0]?.seat ?? 0;
    const exchange = latestExchange(replay, seat, frame);
    const seen = isAsSeen ? this.seenAt(exchange?.step ?? frame, seat) : null;
    const state = seen ? seen.state : settledState;
    const ownReplies = exchange ? [exchange.reply] : [];
    const replies = isAsSeen ? ownReplies : (replay.steps[frame - 1] ?? []);
    const unit = this.pointedUnit(state);
    return {
      seat,
      exchange,
      still: seen && { previous: seen.previous, state },
      state,
      fog: seen?.fog ?? null,
      shapes: areDrawingsShown ? shapesOf(replies, hiddenLayers) : [],
      pointed: unit && { unit, ranges: unit.ranges() },
    };
  }

  private seenAt(frame: number, seat: number) {
    const { playback } = this.clock;
    const previous = playback.stateAt(Math.max(0, frame - 1));
    const state = playback.stateAt(frame);
    return { previous, ...(this.study.sightOf?.(state, seat) ?? { state, fog: null }) };
  }

  private pointedUnit(state: unknown): Unit | null {
    const { pointer } = this.choices;
    if (pointer === null) return null;
    const units = this.study.units(state);
    if (typeof pointer !== 'string') return unitAt(units, pointer);
    return units.find(({ title }) => title === pointer) ?? null;
  }
}
