import type { Incident, SynchroState } from '@shared/games/synchro-donjon/state';
import { columns, gone, placeOf, rows } from '@shared/games/synchro-donjon/tiles';
import type { Subject } from '../study';
import { endsBoard } from './choreography';

/** In cells: room for a hero and all that it can reach. */
const radius = 1.6;
const dungeon = { x: (columns - 1) / 2, y: (rows - 1) / 2, radius: columns };
const blows = new Set<Incident['kind']>(['slain', 'bitten', 'spiked', 'blast']);

/**
 * The whole dungeon, until a hero deals or takes a blow. At the end of a board the dungeon itself is
 * the action, so that its outcome and the next board are seen whole.
 */
export function subjects(previous: SynchroState, state: SynchroState): Subject[] {
  const incidents = state.lastTurn?.incidents ?? [];
  const fighters = incidents.flatMap((one) =>
    'hero' in one && blows.has(one.kind) ? one.hero : [],
  );
  const heroes = state.dungeon.heroes.map((cell, hero) => ({
    // A camera that follows a hero to its exit pulls back, rather than stay on an empty corner.
    ...(cell === gone ? dungeon : { ...placeOf(cell), radius }),
    key: `Hero ${hero}`,
    seat: null,
    isInAction: fighters.includes(hero),
  }));
  return [
    { ...dungeon, key: 'Dungeon', seat: null, isInAction: endsBoard(previous, state) },
    ...heroes,
  ];
}
