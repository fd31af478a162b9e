import { itemAt } from '../../collections';
import {
  baseOf,
  clamped,
  isOnMap,
  isWithin,
  isZero,
  lengthOf,
  minus,
  plus,
  scaled,
  settled,
  steered,
  truncated,
  type Vector,
  zoneAt,
} from './geometry';
import { baseHit } from './narration';
import { type Monster, monsterSpeed, noGoals, setVelocity, type Turn } from './state';
import { wallHit } from './walls';

const survivalMargin = 800;
const strikeRadius = 300;
const diagonalSpeed = 282;

/** Readies a monster for the next turn, in which it obeys the CONTROL spells of this one. */
export function prepareMonster(monster: Monster): void {
  monster.isPushed = false;
  monster.goals = monster.nextGoals;
  monster.nextGoals = noGoals;
  if (monster.goals.length > 0) headFor(monster, controlledStep(monster));
}

/** Where its control goals take a monster, unrounded. */
export function controlledStep({ position, goals }: Monster): Vector {
  return steered(position, goals, monsterSpeed);
}

export function moveMonsters(turn: Turn): void {
  for (const monster of turn.monsters) {
    if (!isOnMap(monster.position, survivalMargin)) monster.fate ??= 'strayed';
    if (monster.fate) continue;
    if (!monster.isPushed) walk(monster);
    const seat = zoneAt(monster.position);
    if (seat !== null) besiege(turn, monster, seat);
  }
}

function walk(monster: Monster): void {
  if (monster.goals.length === 0) {
    monster.position = settled(plus(monster.position, monster.velocity));
    return;
  }
  const to = controlledStep(monster);
  headFor(monster, to);
  monster.position = settled(clamped(wallHit(monster.position, to) ?? to));
}

function headFor(monster: Monster, to: Vector): void {
  const way = minus(to, monster.position);
  if (!isZero(way)) setVelocity(monster, truncated(scaled(way, monsterSpeed)));
}

function besiege(turn: Turn, monster: Monster, seat: number): void {
  const { position } = monster;
  if (isWithin(position, baseOf(seat), strikeRadius)) {
    const player = itemAt(turn.players, seat);
    monster.fate = 'struck';
    player.health = Math.max(0, player.health - 1);
    turn.events.push(baseHit(seat, monster, player.health));
  } else if (isOnMap(position)) {
    const way = minus(baseOf(seat), position);
    const speed = Math.trunc(Math.min(lengthOf(way), monsterSpeed));
    setVelocity(monster, truncated(scaled(way, speed)));
  } else {
    const speed = position.x < 0 || position.y < 0 ? -diagonalSpeed : diagonalSpeed;
    setVelocity(monster, { x: speed, y: speed });
  }
}
