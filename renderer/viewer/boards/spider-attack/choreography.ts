import { sum } from '@shared/collections';
import { forecastOf } from '@shared/games/spider-attack/forecast';
import { clamped, lengthOf, minus } from '@shared/games/spider-attack/geometry';
import type { Entity, Hero, Monster, SpiderAttackState } from '@shared/games/spider-attack/state';
import type { Moment } from '../board';
import { between, clamp, easeOut, phase, pulse, turned } from '../motion';
import type { Point } from '../pen';

/** The share of a step at which blows land and figures change. */
export const impact = 0.6;

export interface Pose extends Point {
  readonly id: number;
  readonly shield: number;
  readonly isControlled: boolean;
}

export interface HeroPose extends Pose {
  readonly hero: Hero;
  /** The side on which it holds its sword: 1 for east, -1 for west. */
  readonly facing: number;
  /** From 0 to 1: how far its sword is swung. */
  readonly swing: number;
  /** How far a stride lifts it, in figures. */
  readonly hop: number;
}

export interface MonsterPose extends Pose {
  readonly health: number;
  readonly fullHealth: number;
  readonly heading: number;
  /** Grows by one in each turn, for the legs. */
  readonly stride: number;
  readonly threatens: number | null;
  /** 1 on the map, fading to 0 beyond its edge, where nobody can see or touch a monster. */
  readonly presence: number;
  readonly fate: Monster['fate'];
  /** From 0 to 1, as a monster with a fate leaves the board. */
  readonly gone: number;
}

/** The state whose figures are on show. */
export function stateShown({
  previous,
  state,
  progress,
}: Moment<SpiderAttackState>): SpiderAttackState {
  return progress < impact ? previous : state;
}

export function heroPoses(
  moment: Moment<SpiderAttackState>,
  monsters = monsterPoses(moment),
): HeroPose[] {
  const { previous, state, progress } = moment;
  const poses = state.heroes.map((hero) => {
    const before = previous.heroes.find(({ id }) => id === hero.id) ?? hero;
    const pose = poseBetween(before, hero, progress);
    const x = pose.x + stepBack(pose, hero.owner, monsters);
    const blow = state.deeds.find(({ kind, source }) => kind === 'ATTACK' && source === hero.id);
    const target = monsters.find(({ id }) => blow?.kind === 'ATTACK' && id === blow.target);
    const way = minus(hero.position, before.position);
    return {
      ...pose,
      x,
      hero,
      facing: Math.sign(target ? target.x - x : way.x) || forwardOf(hero.owner),
      swing: target ? pulse(phase(progress, impact - 0.3, impact + 0.3)) : 0,
      hop: lengthOf(way) > 0 ? 0.16 * pulse(progress) : 0,
    };
  });
  return poses.map((pose) => standingAside(pose, poses));
}

function forwardOf(seat: number): number {
  return seat === 0 ? 1 : -1;
}

/** A hero fights from the very spot where its target is. It is drawn beside it, to hide neither. */
function stepBack(hero: Point, seat: number, monsters: readonly MonsterPose[]): number {
  const pushes = monsters.map((monster) => {
    const nearness = 1 - phase(lengthOf(minus(hero, monster)), 150, 800);
    const side = clamp((hero.x - monster.x) / 100 - forwardOf(seat), -1, 1);
    return side * nearness * monster.presence * (1 - monster.gone);
  });
  return 520 * clamp(sum(pushes), -1, 1);
}

/** Heroes often share a spot. Each then leans its own way, so that none is hidden. */
function standingAside(pose: HeroPose, heroes: readonly HeroPose[]): HeroPose {
  const gaps = heroes
    .filter((other) => other !== pose)
    .map((other) => lengthOf(minus(other, pose)));
  const lean = 300 * (1 - phase(Math.min(...gaps), 0, 700));
  const angle = Math.PI * ((2 * pose.id) / 3 + pose.hero.owner);
  return { ...pose, x: pose.x + lean * Math.cos(angle), y: pose.y + lean * Math.sin(angle) };
}

export function monsterPoses({
  previous,
  state,
  progress,
}: Moment<SpiderAttackState>): MonsterPose[] {
  return [...state.removed, ...state.monsters].map((monster) => {
    const before = previous.monsters.find(({ id }) => id === monster.id) ?? monster;
    const shown = progress < impact ? before : monster;
    const pose = poseBetween(before, monster, progress);
    return {
      ...pose,
      presence: 1 - phase(lengthOf(minus(pose, clamped(pose))), 0, 790),
      health: Math.max(0, shown.health),
      fullHealth: monster.fullHealth,
      heading: turned(headingOf(before), headingOf(monster), phase(progress, impact, 1)),
      stride: previous.turn + progress + monster.id / 3,
      threatens: forecastOf(shown).threatens,
      fate: monster.fate,
      gone: monster.fate ? phase(progress, impact, 1) : 0,
    };
  });
}

/** Walking is even, so that one turn flows into the next. What goes further was blown there. */
function poseBetween(before: Entity, after: Entity, progress: number): Pose {
  const [from, to] = [before.position, after.position];
  const isBlown = lengthOf(minus(to, from)) > 900;
  const share = isBlown ? easeOut(progress) : progress;
  const { id, shield, goals } = progress < impact ? before : after;
  return {
    id,
    ...between(from, to, share),
    shield,
    isControlled: goals.length > 0,
  };
}

function headingOf({ velocity }: Monster): number {
  return Math.atan2(velocity.y, velocity.x);
}
