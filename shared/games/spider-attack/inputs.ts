import { itemAt } from '../../collections';
import { forecastOf } from './forecast';
import { baseOf } from './geometry';
import { sees } from './sight';
import { type Entity, heroesPerSeat, type Turn } from './state';

interface Listing {
  readonly seat: number;
  count: number;
  text: string;
}

/**
 * What each seat reads after this turn. Both are written together, as they share most of each line,
 * and because seeing a monster is what fills its forecast.
 */
export function writeInputs(turn: Turn): string[] {
  const listings: Listing[] = turn.players.map((_, seat) => ({ seat, count: 0, text: '' }));
  for (const hero of turn.heroes) {
    const fields = `${commonFields(hero)} -1 -1 -1 -1 -1\n`;
    for (const listing of listings) {
      if (!sees(turn, listing.seat, hero)) continue;
      listing.count++;
      listing.text += hero.id + (hero.owner === listing.seat ? ' 1 ' : ' 2 ') + fields;
    }
  }
  for (const monster of turn.monsters) {
    if (monster.fate) continue;
    let fields: string | undefined;
    for (const listing of listings) {
      if (!sees(turn, listing.seat, monster)) continue;
      if (!monster.forecast || monster.goals.length > 0) monster.forecast = forecastOf(monster);
      const { id, health, velocity } = monster;
      const { isNearBase, threatens } = monster.forecast;
      fields ??= `${id} 0 ${commonFields(monster)} ${health} ${velocity.x | 0} ${velocity.y | 0} ${isNearBase ? 1 : 0}`;
      listing.count++;
      listing.text +=
        fields + (threatens === null ? ' 0\n' : threatens === listing.seat ? ' 1\n' : ' 2\n');
    }
  }
  return listings.map(({ seat, count, text }) => `${heading(turn, seat)}${count}\n${text}`);
}

function commonFields({ position, shield, goals }: Entity): string {
  return `${position.x} ${position.y} ${shield} ${goals.length > 0 ? 1 : 0}`;
}

function heading({ number, players }: Turn, seat: number): string {
  const own = itemAt(players, seat);
  const other = itemAt(players, 1 - seat);
  const base = baseOf(seat);
  const opening = number === 0 ? `${base.x} ${base.y}\n${heroesPerSeat}\n` : '';
  return `${opening}${own.health} ${own.mana}\n${other.health} ${other.mana}\n`;
}
