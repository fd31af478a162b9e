import { itemAt, range } from '../../collections';
import { type Grid, gridWidth, unreachable } from '../../maps/grid';
import { trap, wall } from './tiles';
import { energyPerTurn } from './turns';

/** What an unhurt bot has. */
export const mostEnergy = energyPerTurn + 1;
/** From one side of a victim to the next. */
const shortestWalk = 2;

/**
 * For each cell, the least energy with which a bot that starts its turn beside it can push its
 * occupant into a trap. The pusher may walk round its victim and push again another way.
 * The search runs backwards from the traps, over stances: a victim's cell and a way to push.
 */
export function pushCosts(grid: Grid): Int32Array {
  // A wall after each row keeps a step from wrapping round to the next.
  const stride = gridWidth(grid) + 1;
  const tiles = grid.join(wall);
  const steps = [-stride, 1, stride, -1];
  const isFloor = (cell: number) => (tiles[cell] ?? wall) !== wall && tiles[cell] !== trap;
  const walksAround = walker(steps, isFloor, tiles.length);

  const costs = new Int32Array(grid.length * gridWidth(grid)).fill(unreachable);
  const stances = steps.map(() => new Uint8Array(tiles.length).fill(mostEnergy + 1));
  const byCost = range(mostEnergy + 1).map((): { victim: number; way: number }[] => []);
  const offer = (victim: number, way: number, cost: number) => {
    const known = itemAt(stances, way);
    if (!isFloor(victim) || !isFloor(victim - itemAt(steps, way))) return;
    if (cost >= itemAt(known, victim)) return;
    known[victim] = cost;
    itemAt(byCost, cost).push({ victim, way });
  };

  for (let cell = tiles.indexOf(trap); cell >= 0; cell = tiles.indexOf(trap, cell + 1)) {
    for (const [way, step] of steps.entries()) offer(cell - step, way, 1);
  }
  for (const [cost, found] of byCost.entries()) {
    for (const { victim, way } of found) {
      if (itemAt(stances, way)[victim] !== cost) continue;
      const index = victim - Math.floor(victim / stride);
      if (costs[index] === unreachable) costs[index] = cost;
      const pusher = victim - itemAt(steps, way);
      offer(pusher, way, cost + 1);
      // Walking round is only of use after an earlier push, which takes energy too.
      if (cost + shortestWalk >= mostEnergy) continue;
      if (stances.every((known) => itemAt(known, victim) <= cost + shortestWalk)) continue;
      walksAround(victim, pusher, mostEnergy - cost - 1, (side, length) =>
        offer(victim, steps.indexOf(victim - side), cost + length),
      );
    }
  }
  return costs;
}

/** Makes a search for the shortest walks from one side of a victim to its other sides. */
function walker(steps: readonly number[], isFloor: (cell: number) => boolean, cellCount: number) {
  const lastSeenIn = new Int32Array(cellCount);
  let search = 0;
  return (
    victim: number,
    from: number,
    longest: number,
    onArrival: (side: number, length: number) => void,
  ) => {
    search++;
    lastSeenIn[victim] = lastSeenIn[from] = search;
    let sidesLeft = steps.filter((step) => isFloor(victim + step)).length - 1;
    let frontier = [from];
    for (let length = 1; length <= longest && sidesLeft > 0; length++) {
      const next: number[] = [];
      for (const cell of frontier) {
        for (const step of steps) {
          const to = cell + step;
          if (!isFloor(to) || lastSeenIn[to] === search) continue;
          lastSeenIn[to] = search;
          next.push(to);
          if (!steps.includes(to - victim)) continue;
          sidesLeft--;
          onArrival(to, length);
        }
      }
      frontier = next;
    }
  };
}
