import { nameIn } from '../events';
import type { GameEvent } from '../rules';
import type { Spell } from './commands';
import type { Entity, Hero, Monster } from './state';

export type SpellFailure = 'no-mana' | 'no-target' | 'out-of-range' | 'unseen' | 'shielded';

const reasons: Record<SpellFailure, string> = {
  'no-mana': 'it takes 10 mana',
  'no-target': 'there is no such target on the map',
  'out-of-range': 'the target is too far away',
  unseen: 'the target is hidden by fog',
  shielded: 'the target is shielded, and the mana is lost',
};

function named({ id, owner }: Entity): string {
  return owner === null ? `monster ${id}` : `hero ${id}`;
}

function doing({ id, owner }: Hero, deed: string): string {
  return `${nameIn(owner)} ${deed} with hero ${id}`;
}

export function failedSpell(hero: Hero, spell: Spell, failure: SpellFailure): GameEvent {
  const target = spell.kind === 'WIND' ? '' : ` on ${spell.target}`;
  const text = `${doing(hero, `fails to cast ${spell.kind}${target}`)}: ${reasons[failure]}`;
  return { kind: failure, seat: hero.owner, text, weight: 'warning' };
}

export function enchantment(hero: Hero, kind: 'SHIELD' | 'CONTROL', target: Entity): GameEvent {
  const text = doing(hero, `casts ${kind} on ${named(target)}`);
  const weight = target.owner === 1 - hero.owner ? 'notable' : 'routine';
  return { kind: kind === 'SHIELD' ? 'shield' : 'control', seat: hero.owner, text, weight };
}

export function wind(hero: Hero, targets: readonly Entity[]): GameEvent {
  const caught = targets.length > 1 ? `${targets.length} targets` : targets[0] && named(targets[0]);
  const text = doing(hero, `casts WIND on ${caught ?? 'nothing'}`);
  return { kind: 'wind', seat: hero.owner, text, weight: 'routine' };
}

export function kill(hero: Hero, monster: Monster): GameEvent {
  const text = doing(hero, `kills ${named(monster)}`);
  return { kind: 'kill', seat: hero.owner, text, weight: 'routine' };
}

export function baseHit(seat: number, monster: Monster, health: number): GameEvent {
  const left = health === 0 ? 'no health' : `${health} health`;
  const text = `Monster ${monster.id} strikes the base of ${nameIn(seat)}, leaving it ${left}`;
  return { kind: 'base-hit', seat: null, text, weight: 'highlight' };
}

export function elimination(seat: number, cause: string): GameEvent {
  const text = `${nameIn(seat)} is eliminated ${cause}`;
  return { kind: 'elimination', seat, text, weight: 'highlight' };
}
