import type { Frame } from './frame';

/** What a board needs of the frames so far. It holds nothing of later ones, which a show keeps secret. */
export interface Past {
  readonly scores: ScoreChange | null;
  /** The latest few, oldest first. */
  readonly events: readonly PastEvent[];
  /** Holds all that has been drawn, for a view that gives no size. */
  readonly extent: Extent | null;
}

/** A list from the latest change back, so that a frame adds to it without copying it. */
export interface ScoreChange {
  readonly frame: number;
  readonly scores: readonly number[];
  readonly earlier: ScoreChange | null;
}

type PastEvent = NonNullable<Frame['events']>[number] & { readonly frame: number };
type Span = readonly [low: number, high: number];
type Extent = Readonly<Record<'x' | 'y', Span>>;

const eventsKept = 6;
/** An extent that must grow takes this share more, so that the board is seldom scaled anew. */
const slack = 0.2;

export const noPast: Past = { scores: null, events: [], extent: null };

/** @param number The frame's own, counted from 0. */
export function pastAfter(past: Past, { scores, events, view }: Frame, number: number): Past {
  const hasChanged = scores?.some((score, seat) => score !== past.scores?.scores[seat]);
  const news = (events ?? []).slice(-eventsKept).map((event) => ({ ...event, frame: number }));
  return {
    scores: scores && hasChanged ? { frame: number, scores, earlier: past.scores } : past.scores,
    events: news.length > 0 ? [...past.events, ...news].slice(-eventsKept) : past.events,
    extent: view && !view.rows?.length && !view.size ? extentAfter(past.extent, view) : past.extent,
  };
}

function extentAfter(before: Extent | null, view: NonNullable<Frame['view']>): Extent | null {
  const { things = [], lines = [] } = view;
  if (things.length + lines.length === 0) return before;
  const spanAlong = (axis: 'x' | 'y', index: 0 | 1): Span => {
    let [low, high] = [Infinity, -Infinity];
    for (const thing of things) {
      const radius = (thing.size ?? 0) / 2;
      low = Math.min(low, thing[axis] - radius);
      high = Math.max(high, thing[axis] + radius);
    }
    for (const { from, to } of lines) {
      low = Math.min(low, from[index], to[index]);
      high = Math.max(high, from[index], to[index]);
    }
    return before ? widened(before[axis], [low, high]) : [low, high];
  };
  return { x: spanAlong('x', 0), y: spanAlong('y', 1) };
}

function widened([low, high]: Span, [least, most]: Span): Span {
  const spare = slack * (Math.max(high, most) - Math.min(low, least));
  return [least < low ? least - spare : low, most > high ? most + spare : high];
}
