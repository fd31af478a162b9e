import { itemAt } from '@shared/collections';
import {
  damagePerWound,
  type Dungeon,
  pointsLeft,
  type SynchroState,
} from '@shared/games/synchro-donjon/state';
import {
  exitCells,
  gone,
  hazardOf,
  heroNames,
  neighbourOffsets,
  placeOf,
  wall,
} from '@shared/games/synchro-donjon/tiles';
import { capitalised } from '@shared/words';
import { cellRadius, type Study, type Unit } from '../study';
import { subjects } from './subjects';

export const study: Study<SynchroState> = {
  cellSize: 1,
  marks: { slain: 'kill' },
  units: ({ dungeon }) => [
    ...dungeon.heroes.flatMap((cell, hero) => (cell === gone ? [] : heroUnit(dungeon, cell, hero))),
    ...dungeon.tiles.flatMap(hazardUnit),
  ],
  subjects,
};

function heroUnit(dungeon: Dungeon, cell: number, hero: number): Unit {
  const beside = neighbourOffsets.map((offset) => cell + offset);
  return {
    ...unitOn(cell, `${itemAt(heroNames, hero)} hero`, {
      'Party’s damage': dungeon.damage,
      'Points left': pointsLeft(dungeon),
    }),
    ranges: () => [
      { label: 'Reach', cells: beside.filter((next) => dungeon.tiles[next] !== wall).map(placeOf) },
      { label: 'Exit', cells: [placeOf(itemAt(exitCells, hero))] },
    ],
  };
}

function hazardUnit(tile: number, cell: number): Unit[] {
  const hazard = hazardOf(tile);
  if (!hazard) return [];
  const facts = {
    Tile: tile,
    Damage: hazard.kind === 'trap' ? `${damagePerWound}, one time in three` : damagePerWound,
    Spares: heroNames[hazard.color] ?? 'nobody',
  };
  return [unitOn(cell, `${capitalised(hazard.kind)} on cell ${cell}`, facts)];
}

function unitOn(cell: number, title: string, facts: Unit['facts']): Unit {
  const { x, y } = placeOf(cell);
  const position = `${x}, ${y} (cell ${cell})`;
  return {
    x,
    y,
    radius: cellRadius,
    title,
    seat: null,
    facts: { Position: position, ...facts },
    ranges: () => [],
  };
}
