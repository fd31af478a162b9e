import { itemAt } from '@shared/collections';
import { forecastOf } from '@shared/games/spider-attack/forecast';
import { clamped, lengthOf, minus } from '@shared/games/spider-attack/geometry';
import type { Entity, Hero, Monster, SpiderAttackState } from '@shared/games/spider-attack/state';
import type { Moment } from '../board';
import { between, easeOut, phase, turned } from '../motion';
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

export function heroPoses({ previous, state, progress }: Moment<SpiderAttackState>): HeroPose[] {
  const poses = state.heroes.map((hero) => ({
    ...poseBetween(itemAt(previous.heroes, hero.id), hero, progress),
    hero,
  }));
  return poses.map((pose) => standingAside(pose, poses));
}

/** Heroes often share a spot. Each then leans its own way, so that none is hidden. */
function standingAside(pose: HeroPose, heroes: readonly HeroPose[]): HeroPose {
  const gaps = heroes
    .filter((other) => other !== pose)
    .map((other) => lengthOf(minus(other, pose)));
  const lean = 200 * (1 - phase(Math.min(...gaps), 0, 500));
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
