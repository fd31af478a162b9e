import { itemAt } from '../../collections';
import {
  clamped,
  isOnMap,
  isSame,
  isWithin,
  minus,
  mirrored,
  plus,
  scaled,
  settled,
  type Vector,
  zoneAt,
} from './geometry';
import { failedSpell, wind } from './narration';
import type { Order } from './orders';
import { spellCost } from './spells';
import { type Entity, type Hero, isProtected, monsterSpeed, type Turn, windRadius } from './state';
import { wallHit } from './walls';

const gustLength = 2200;

/** The random number behind the new heading of a monster that was blown out of a base zone. */
interface Ejection {
  readonly to: Vector;
  readonly draw: number;
}

export function blowWinds(turn: Turn, orders: readonly Order[]): void {
  if (!orders.some(({ command }) => command.kind === 'WIND')) return;
  const ejections: Ejection[] = [];
  for (const [entity, gust] of collectGusts(turn, orders)) {
    const from = entity.position;
    const to = settled(plus(from, gust));
    const hit = wallHit(from, to);
    entity.position = hit || entity.owner !== null ? clamped(hit ?? to) : to;
    if (entity.owner !== null) continue;
    entity.isPushed = true;
    entity.forecast = null;
    if (!hit && zoneAt(from) !== null && zoneAt(to) === null) {
      const angle = ejectionAngle(turn, to, ejections);
      entity.velocity = scaled({ x: Math.cos(angle), y: Math.sin(angle) }, monsterSpeed);
    }
  }
}

/** The sum of the gusts on each entity, in the order in which they first caught one. */
function collectGusts(turn: Turn, orders: readonly Order[]): Map<Entity, Vector> {
  const gusts = new Map<Entity, Vector>();
  for (const { hero, command } of orders) {
    if (command.kind !== 'WIND') continue;
    const player = itemAt(turn.players, hero.owner);
    if (player.mana < spellCost) {
      turn.events.push(failedSpell(hero, command, 'no-mana'));
      continue;
    }
    player.mana -= spellCost;
    const gust = scaled(minus(command.goal, hero.position), gustLength);
    const targets = [...turn.heroes, ...turn.monsters].filter((entity) => catches(hero, entity));
    for (const target of targets) {
      const earlier = gusts.get(target);
      gusts.set(target, earlier ? plus(earlier, gust) : gust);
    }
    turn.deeds.push({ kind: 'WIND', source: hero.id, from: hero.position, gust });
    turn.events.push(wind(hero, targets));
  }
  return gusts;
}

function catches(caster: Hero, entity: Entity): boolean {
  if (entity.owner === caster.owner || isProtected(entity)) return false;
  return isOnMap(entity.position) && isWithin(caster.position, entity.position, windRadius);
}

/** Mirrored ejections get mirrored headings, which keeps a symmetric match symmetric. */
function ejectionAngle({ random }: Turn, to: Vector, ejections: Ejection[]): number {
  const twin = ejections.find((other) => isSame(other.to, to) || isSame(other.to, mirrored(to)));
  if (twin) return twin.draw * Math.PI * 2 + Math.PI;
  const draw = random.double();
  ejections.push({ to, draw });
  return draw * Math.PI * 2;
}
