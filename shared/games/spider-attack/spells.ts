import { itemAt } from '../../collections';
import type { Spell } from './commands';
import { isOnMap, isWithin } from './geometry';
import { enchantment, failedSpell, type SpellFailure } from './narration';
import type { Order } from './orders';
import { sees } from './sight';
import { type Hero, isProtected, shieldTurns, type Turn } from './state';

export const spellCost = 10;
export const spellRange = 2200;

/** Every CONTROL or every SHIELD of a turn. */
export function enchant(turn: Turn, orders: readonly Order[], kind: 'CONTROL' | 'SHIELD'): void {
  for (const { hero, command } of orders) {
    if (command.kind !== kind) continue;
    const failure = cast(turn, hero, command);
    if (failure) turn.events.push(failedSpell(hero, command, failure));
  }
}

function cast(
  turn: Turn,
  hero: Hero,
  spell: Exclude<Spell, { kind: 'WIND' }>,
): SpellFailure | null {
  const player = itemAt(turn.players, hero.owner);
  if (player.mana < spellCost) return 'no-mana';
  const target = turn.heroes[spell.target] ?? turn.monsters.find(({ id }) => id === spell.target);
  if (!target || !isOnMap(target.position)) return 'no-target';
  if (!isWithin(hero.position, target.position, spellRange)) {
    return sees(turn, hero.owner, target) ? 'out-of-range' : 'unseen';
  }
  player.mana -= spellCost;
  if (isProtected(target)) return 'shielded';

  if (spell.kind === 'SHIELD') target.shield = shieldTurns + 1;
  else if (target.owner === null) target.nextGoals = [...target.nextGoals, spell.goal];
  else target.goals = [...target.goals, spell.goal];
  turn.deeds.push({ kind: spell.kind, source: hero.id, target: target.id });
  turn.events.push(enchantment(hero, spell.kind, target));
  return null;
}
