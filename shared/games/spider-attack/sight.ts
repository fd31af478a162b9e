import { baseOf, isOnMap, isWithin } from './geometry';
import { firstLeagueWith } from './leagues';
import type { Entity, SpiderAttackState } from './state';

export const baseSight = 6000;
export const heroSight = 2200;

type Lookouts = Pick<SpiderAttackState, 'league' | 'heroes'>;

export function sees({ league, heroes }: Lookouts, seat: number, { position }: Entity): boolean {
  if (!isOnMap(position)) return false;
  if (league < firstLeagueWith.fog || isWithin(position, baseOf(seat), baseSight)) return true;
  for (const hero of heroes) {
    if (hero.owner === seat && isWithin(position, hero.position, heroSight)) return true;
  }
  return false;
}
