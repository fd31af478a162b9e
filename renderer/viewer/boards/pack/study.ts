import type { Thing } from '@shared/games/packs/frame';
import type { PackState } from '@shared/games/packs/state';
import { figureOf } from '@shared/words';
import type { Study, Unit } from '../study';
import { thingsOf } from './choreography';
import { layoutOf } from './layout';
import { clipped } from './lettering';
import { oncePer } from './memo';
import { subjects } from './subjects';

const unitsOf = oncePer((state: PackState): Unit[] => {
  const { field } = layoutOf(state);
  if (!field) return [];
  // A speck must still be large enough to point at.
  const leastRadius = Math.max(field.area.width, field.area.height) / 120;
  return Array.from(thingsOf(state), ([key, thing]) => ({
    x: thing.x,
    y: thing.y,
    radius: Math.max(0.65 * Math.min(thing.size ?? field.thingSize, field.area.width), leastRadius),
    // The commentary rings a unit whose title it says, and a bare id could be any number in it.
    title: `Thing ${clipped(key, 40)}`,
    seat: thing.seat ?? null,
    facts: factsOf(thing),
    ranges: () => [],
  }));
});

export const study: Study<PackState> = {
  cellSize: 1,
  marks: {},
  units: unitsOf,
  subjects,
};

function factsOf({ x, y, label, facing, health, size }: Thing): Unit['facts'] {
  const exact = (value: number) => Number(value.toPrecision(7));
  return {
    Position: `${exact(x)}, ${exact(y)}`,
    ...(label !== undefined && { Label: clipped(String(label), 120) }),
    ...(facing !== undefined && { Facing: `${figureOf(facing)}°` }),
    ...(health !== undefined && { Health: `${figureOf(100 * health)}%` }),
    ...(size !== undefined && { Size: exact(size) }),
  };
}
