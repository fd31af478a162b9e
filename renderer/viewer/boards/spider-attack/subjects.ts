import { baseOf, lengthOf, minus } from '@shared/games/spider-attack/geometry';
import type { Entity, SpiderAttackState } from '@shared/games/spider-attack/state';
import type { Subject } from '../study';

const radius = 900;
/** A monster this near to a base is a few turns from striking it. */
const dangerRadius = 2200;
/** Heroes within this of that base can still make a difference. */
const battleRadius = 5000;

/** The bases and the heroes. The action is round a base that a monster has nearly reached. */
export function subjects(_: SpiderAttackState, state: SpiderAttackState): Subject[] {
  const { heroes, monsters, removed, players } = state;
  const bases = players.flatMap((_player, seat) => {
    const base = baseOf(seat);
    const within = (reach: number, entities: readonly Entity[]) =>
      entities.filter(({ position }) => lengthOf(minus(position, base)) <= reach);
    const dangers = within(dangerRadius, [...monsters, ...removed]);
    const isInAction = dangers.length > 0;
    const fighters = isInAction ? [...dangers, ...within(battleRadius, heroes)] : [];
    // They count as part of the base, so that the camera does not follow one that walks away.
    const places = [...fighters.map(({ position }) => position), base];
    return places.map((place) => ({
      ...place,
      radius,
      key: `Base ${seat}`,
      seat: null,
      isInAction,
    }));
  });
  const walkers = heroes.map(({ id, position, owner }) => ({
    ...position,
    radius,
    key: `Hero ${id}`,
    seat: owner,
    isInAction: false,
  }));
  return [...bases, ...walkers];
}
