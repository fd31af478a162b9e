import type { Thing } from '@shared/games/packs/frame';
import type { PackState } from '@shared/games/packs/state';
import { between, easeOut, mix, phase, turned } from '../motion';
import type { Point } from '../pen';
import { type Field, layoutOf } from './layout';
import { oncePer, oncePerPair } from './memo';

/** What one thing does in a step. It has at least one end. */
export interface Move {
  readonly key: string;
  readonly from: Thing | null;
  readonly to: Thing | null;
  /** As it is last seen. */
  readonly thing: Thing;
  /** It leaves one edge of a world that wraps, and appears at the other. */
  readonly isJump: boolean;
  /** It stands for its seat, and has the bot's face and name. */
  readonly isLeader: boolean;
}

/** A thing at one instant. */
export interface Pose extends Point {
  readonly size: number;
  /** From 0 to 1, as it comes or goes. */
  readonly presence: number;
  /** In radians, clockwise from the right. */
  readonly facing: number | null;
  readonly health: number | null;
}

/** Of the world's width or height. */
const shortestJump = 0.7;
/** In things abreast. On a smaller board, a move from edge to edge is just a move. */
const smallestWrappingWorld = 5;
/** A seat with more things than this that are all alike has no leader. */
const mostPeers = 4;

const noThings: readonly Thing[] = [];

/** By id. Things that share one are told apart by their order. */
const keyed = oncePer((things: readonly Thing[]) => {
  const found = new Map<string, Thing>();
  const repeats = new Map<string, number>();
  for (const thing of things) {
    const id = String(thing.id);
    const count = (repeats.get(id) ?? 0) + 1;
    repeats.set(id, count);
    found.set(count === 1 ? id : `${id} (${count})`, thing);
  }
  return found;
});

export function thingsOf({ view }: PackState): ReadonlyMap<string, Thing> {
  return keyed(view.things ?? noThings);
}

/** Each seat's first thing among its largest, or among those with health: a ship, and not its shots. */
export const leadersOf = oncePer((state: PackState): ReadonlySet<Thing> => {
  const usualSize = layoutOf(state).field?.thingSize ?? 1;
  const standing = (thing: Thing) => [
    Number(thing.health !== undefined),
    thing.size ?? usualSize,
    Number(thing.facing !== undefined || thing.shape === 'arrow'),
  ];
  const best = new Map<number, { thing: Thing; marks: number[]; peers: number }>();
  for (const thing of state.view.things ?? noThings) {
    if (thing.seat === undefined) continue;
    const [marks, rival] = [standing(thing), best.get(thing.seat)];
    const lead = rival ? marks.map((mark, at) => mark - (rival.marks[at] ?? 0)).find(Boolean) : 1;
    if (rival && lead === undefined) rival.peers++;
    if (lead !== undefined && lead > 0) best.set(thing.seat, { thing, marks, peers: 1 });
  }
  const leaders = [...best.values()].filter(({ peers }) => peers <= mostPeers);
  return new Set(leaders.map(({ thing }) => thing));
});

/** In the order to paint them: the largest lowest, and leaders on top. */
export const movesOf = oncePerPair((previous: PackState, state: PackState): Move[] => {
  const field = layoutOf(state).field;
  if (!field) return [];
  const [before, after] = [thingsOf(previous), thingsOf(state)];
  const moves = [...new Map([...before, ...after])].map(([key, thing]): Move => {
    const [from, to] = [before.get(key) ?? null, after.get(key) ?? null];
    const isJump = from !== null && to !== null && crossesWorld(from, to, field);
    return { key, from, to, thing, isJump, isLeader: leadersOf(to ? state : previous).has(thing) };
  });
  const sizeOf = ({ thing }: Move) => thing.size ?? field.thingSize;
  return moves.sort(
    (low, high) => Number(low.isLeader) - Number(high.isLeader) || sizeOf(high) - sizeOf(low),
  );
});

function crossesWorld(from: Point, to: Point, { bounds, thingSize }: Field): boolean {
  const crosses = (distance: number, side: number) =>
    side > smallestWrappingWorld * thingSize && Math.abs(distance) > shortestJump * side;
  return crosses(to.x - from.x, bounds.width) || crosses(to.y - from.y, bounds.height);
}

/** The pace is even, so that a thing that moves in every step never stutters. */
export function poseOf(move: Move, progress: number, usualSize: number): Pose {
  const [from, to] = [move.from ?? move.thing, move.to ?? move.thing];
  const { x, y } = move.isJump ? (progress < 0.5 ? from : to) : between(from, to, progress);
  const facing = facingOf(move);
  const facingBefore = from.facing === undefined ? facing : radians(from.facing);
  return {
    x,
    y,
    size: mix(from.size ?? usualSize, to.size ?? usualSize, progress),
    presence: presenceOf(move, progress),
    facing: facing === null ? null : turned(facingBefore ?? facing, facing, easeOut(progress)),
    health: to.health === undefined ? null : mix(from.health ?? to.health, to.health, progress),
  };
}

function presenceOf({ from, to, isJump }: Move, progress: number): number {
  if (!from) return easeOut(phase(progress, 0.1, 0.8));
  if (!to) return 1 - phase(progress, 0.25, 0.8);
  return isJump ? Math.abs(1 - 2 * progress) : 1;
}

/** An arrow that is not told where to face points where it goes. */
function facingOf({ from, thing, isJump }: Move): number | null {
  if (thing.facing !== undefined) return radians(thing.facing);
  if (thing.shape !== 'arrow') return null;
  const way = isJump ? -1 : 1;
  return from ? Math.atan2(way * (thing.y - from.y), way * (thing.x - from.x)) : 0;
}

function radians(degrees: number): number {
  return ((degrees % 360) * Math.PI) / 180;
}

const paces = { idle: 120, motion: 260, reading: 650 };

export function stepMs(previous: PackState, state: PackState): number {
  const { field } = layoutOf(state);
  const hasNews = state.past.events !== previous.past.events;
  if (!field) {
    const isSame = state.view.text === previous.view.text && !hasNews;
    if (!isSame) return paces.reading;
    return state.past.scores === previous.past.scores ? paces.idle : paces.motion;
  }
  if (state.view === previous.view) return paces.idle;
  // On a small board every move counts.
  const cells = field.grid ? field.grid.area.width * field.grid.area.height : Infinity;
  return cells <= 64 ? 2 * paces.motion : paces.motion;
}
