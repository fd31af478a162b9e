import { clamp, mix } from '../motion';
import { type Box, boxAround } from '../pen';
import type { Subject } from '../study';

/** What the camera has to work with, in the game's units. */
export interface Location {
  readonly area: Box;
  /** The side of the smallest square that it shows. */
  readonly closest: number;
  /** The picture's width over its height. */
  readonly aspectRatio: number;
}

/** The room sees the whole map first. */
const openingMs = 1500;
/** A subject is followed for this long after its last action. */
const interestMs = 2200;
/** A place stays in view for this long after a subject has left it. */
const lingerMs = 900;
/** An edge gives way quickly, so as to lose nobody, and closes in slowly. */
const easingMs = { outward: 130, inward: 420 };
/** With the action over there is no hurry, so for this long it pulls back as gently. */
const pullBackMs = 1800;
/** The camera does not close in for less than this. */
const leastGain = 1.25;

type Edges = readonly number[];

/** Chooses which part of a board to show. It keeps no time of its own: its owner ticks. */
export class Camera {
  private nowMs = 0;
  private readonly followed = new Map<string, { subject: Subject; untilMs: number }>();
  private visited: { box: Box; untilMs: number }[] = [];
  private goal: Box;
  /** The view trails the lead, which trails the goal, so a move starts and ends gently. */
  private lead: Edges;
  private edges: Edges;
  private restingMs = 0;
  private lastFollowedMs = -Infinity;

  constructor(private readonly location: Location) {
    this.goal = location.area;
    this.lead = this.edges = edgesOf(location.area);
  }

  /** All of this must be shown. It lies within the area. */
  get view(): Box {
    return boxOf(this.edges);
  }

  /** True once more ticks with the same subjects would change nothing. */
  get isAtRest(): boolean {
    return this.restingMs > openingMs + interestMs + lingerMs;
  }

  tick(elapsedMs: number, subjects: readonly Subject[]): void {
    this.nowMs += elapsedMs;
    const before = this.visited.at(-1)?.box;
    const wanted = this.wantedFor(subjects);
    if (this.nowMs >= openingMs) this.goal = this.goalFor(wanted);

    const goal = edgesOf(this.goal);
    if (this.followed.size > 0) this.lastFollowedMs = this.nowMs;
    const isPullingBack = this.followed.size === 0 && this.nowMs - this.lastFollowedMs < pullBackMs;
    const outwardMs = isPullingBack ? easingMs.inward : easingMs.outward;
    this.lead = eased(this.lead, goal, elapsedMs, outwardMs);
    this.edges = eased(this.edges, this.lead, elapsedMs, outwardMs);
    if (gapBetween(this.edges, goal) < this.location.closest / 1000) this.lead = this.edges = goal;

    const latest = this.visited.at(-1)?.box;
    const isStill = before && latest && gapBetween(edgesOf(before), edgesOf(latest)) === 0;
    this.restingMs = isStill && this.edges === goal ? this.restingMs + elapsedMs : 0;
  }

  private wantedFor(subjects: readonly Subject[]): Box {
    const { nowMs, followed } = this;
    const { area } = this.location;
    for (const [key, { untilMs }] of followed) if (untilMs < nowMs) followed.delete(key);
    for (const subject of subjects) {
      const untilMs = subject.isInAction ? nowMs + interestMs : followed.get(subject.key)?.untilMs;
      if (untilMs !== undefined) followed.set(subject.key, { subject, untilMs });
    }
    // One that has died or gone is still followed, at the place where it was last seen.
    const lastSeen = [...followed.values()].map(({ subject }) => subject);
    const chosen =
      followed.size > 0
        ? [...subjects.filter(({ key }) => followed.has(key)), ...lastSeen]
        : subjects;
    const boxes = chosen.map(({ x, y, radius }) => boxAround(x, y, 2 * radius, 2 * radius));
    const box = boxes.length > 0 ? cutTo(area, union(boxes)) : area;
    this.visited = this.visited.filter(({ untilMs }) => untilMs >= nowMs);
    this.visited.push({ box, untilMs: nowMs + lingerMs });
    return union(this.visited.map((visit) => visit.box));
  }

  /** The goal stays as it is for as long as it will do, so that the camera is mostly still. */
  private goalFor(wanted: Box): Box {
    const { area, closest, aspectRatio } = this.location;
    const sideFor = (side: number) => Math.max(closest, side + 0.15 * closest);
    const fresh = slidInto(area, wanted, sideFor(wanted.width), sideFor(wanted.height));
    const isWorthLeaving = (box: Box) => zoomOf(fresh, box, aspectRatio) >= leastGain;
    if (holds(this.goal, wanted) && !isWorthLeaving(this.goal)) return this.goal;
    return isWorthLeaving(area) ? fresh : area;
  }
}

/** How many times larger things are in a view than in the whole area. */
export function zoomOf(view: Box, area: Box, aspectRatio: number): number {
  const heightToShow = ({ width, height }: Box) => Math.max(height, width / aspectRatio);
  return heightToShow(area) / heightToShow(view);
}

/** Left and top are negated, so that every edge grows as it moves outward. */
function edgesOf({ x, y, width, height }: Box): Edges {
  return [-x, -y, x + width, y + height];
}

function boxOf([left = 0, top = 0, right = 0, bottom = 0]: Edges): Box {
  return { x: -left, y: -top, width: right + left, height: bottom + top };
}

function paired(first: Edges, second: Edges, join: (one: number, other: number) => number): Edges {
  return first.map((edge, side) => join(edge, second[side] ?? edge));
}

function eased(from: Edges, to: Edges, elapsedMs: number, outwardMs: number): Edges {
  return paired(from, to, (edge, goal) =>
    mix(goal, edge, Math.exp(-elapsedMs / (goal > edge ? outwardMs : easingMs.inward))),
  );
}

function gapBetween(first: Edges, second: Edges): number {
  return Math.max(...paired(first, second, (one, other) => Math.abs(one - other)));
}

function union(boxes: readonly Box[]): Box {
  return boxOf(boxes.map(edgesOf).reduce((all, next) => paired(all, next, Math.max)));
}

function cutTo(area: Box, box: Box): Box {
  return boxOf(paired(edgesOf(area), edgesOf(box), Math.min));
}

function holds(outer: Box, inner: Box): boolean {
  return gapBetween(edgesOf(union([outer, inner])), edgesOf(outer)) < 1e-6;
}

/** A box of this size about another's middle, moved and cut so as to lie within the area. */
function slidInto(area: Box, about: Box, wantedWidth: number, wantedHeight: number): Box {
  const [width, height] = [Math.min(wantedWidth, area.width), Math.min(wantedHeight, area.height)];
  return {
    x: clamp(about.x + (about.width - width) / 2, area.x, area.x + area.width - width),
    y: clamp(about.y + (about.height - height) / 2, area.y, area.y + area.height - height),
    width,
    height,
  };
}
