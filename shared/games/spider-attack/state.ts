import type { GameEvent } from '../rules';
import type { Vector } from './geometry';
import type { JavaRandom } from './java-random';

export const lastTurn = 220;
export const fullBaseHealth = 3;
export const heroesPerSeat = 3;
export const heroSpeed = 800;
export const monsterSpeed = 400;
export const windRadius = 1280;
export const shieldTurns = 12;

export interface Player {
  health: number;
  mana: number;
  wildMana: number;
  isEliminated: boolean;
}

interface Body {
  readonly id: number;
  position: Vector;
  shield: number;
  /** Where CONTROL spells send it in the turn being played. */
  goals: readonly Vector[];
}

export interface Hero extends Body {
  readonly owner: number;
  /** As the bot wrote it. See `displayedMessage`. */
  message: string;
}

export interface Monster extends Body {
  readonly owner: null;
  readonly fullHealth: number;
  health: number;
  velocity: Vector;
  nextGoals: readonly Vector[];
  isPushed: boolean;
  /** A cache that bots can observe: it is filled only when someone sees the monster. */
  forecast: Forecast | null;
  /** Set in the turn at whose end it is removed. */
  fate: 'killed' | 'struck' | 'strayed' | null;
}

export type Entity = Hero | Monster;

export interface Forecast {
  readonly isNearBase: boolean;
  /** The seat whose base the monster is heading for. */
  readonly threatens: number | null;
}

/** Something that a hero did. `source` and `target` are entity ids. */
export type Deed =
  | {
      readonly kind: 'ATTACK' | 'SHIELD' | 'CONTROL';
      readonly source: number;
      readonly target: number;
    }
  | {
      readonly kind: 'WIND';
      readonly source: number;
      readonly from: Vector;
      readonly gust: Vector;
    };

/** The position between two turns, with the next one already prepared. */
export interface SpiderAttackState {
  readonly league: number;
  /** How many turns have been played. */
  readonly turn: number;
  readonly players: readonly Readonly<Player>[];
  /** A hero's id is its index. */
  readonly heroes: readonly Readonly<Hero>[];
  /** In ascending id. */
  readonly monsters: readonly Readonly<Monster>[];
  readonly nextId: number;
  readonly random: number;
  /** What each seat is told next. Empty once the match is over. */
  readonly inputs: readonly string[];
  /** Of the turn just played, for the board. */
  readonly deeds: readonly Deed[];
  readonly removed: readonly Readonly<Monster>[];
}

/** A private copy of a state, which the phases of one turn change in place. */
export interface Turn {
  readonly league: number;
  readonly number: number;
  readonly players: Player[];
  readonly heroes: Hero[];
  readonly monsters: Monster[];
  nextId: number;
  readonly random: JavaRandom;
  readonly deeds: Deed[];
  readonly events: GameEvent[];
}

export const noGoals: readonly Vector[] = [];

/** A shield raised in this very turn stands one above its full count, and does not protect yet. */
export function isProtected({ shield }: Entity): boolean {
  return shield > 0 && shield <= shieldTurns;
}

export function setVelocity(monster: Monster, velocity: Vector): void {
  monster.velocity = velocity;
  monster.forecast = null;
}
