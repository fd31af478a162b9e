import { itemAt, range } from '../../collections';
import type { Dice } from './dice';
import type { Dungeon } from './state';
import {
  colorCount,
  columns,
  exitCells,
  firstExit,
  firstHazard,
  floor,
  neighbourOffsets,
  rows,
  startCells,
  wall,
} from './tiles';

const cells = range(columns * rows);
const hazardKinds = ['monster', 'monster', 'spikes', 'trap'] as const;

export function generateDungeon(dice: Dice, index: number): Dungeon {
  const tiles = dig(dice).map((tile) => {
    if (tile !== floor || dice.draw(16) > 1) return tile;
    const kind = itemAt(hazardKinds, dice.draw(hazardKinds.length));
    return firstHazard[kind] + dice.draw(colorCount);
  });
  return { index, tiles, heroes: startCells, turns: 0, damage: 0 };
}

/** Knocks down walls at random until every hero can reach its exit. */
function dig(dice: Dice): number[] {
  const tiles = cells.map(() => wall);
  const caves = new Caves();
  const open = (cell: number, tile: number) => {
    tiles[cell] = tile;
    for (const offset of neighbourOffsets) {
      if (tiles[cell + offset] !== wall) caves.join(cell, cell + offset);
    }
  };
  for (const cell of startCells) open(cell, floor);
  for (const [hero, cell] of exitCells.entries()) open(cell, firstExit + hero);

  while (!startCells.every((cell, hero) => caves.areJoined(cell, itemAt(exitCells, hero)))) {
    const y = 1 + dice.draw(rows - 2);
    const cell = columns * y + 1 + dice.draw(columns - 2);
    const isPillar = neighbourOffsets.every((offset) => tiles[cell + offset] === floor);
    if (tiles[cell] === wall && !isPillar) open(cell, floor);
  }
  return tiles;
}

/** Which open cells are connected, as disjoint sets. */
class Caves {
  private readonly parents = [...cells];

  join(first: number, second: number): void {
    this.parents[this.rootOf(first)] = this.rootOf(second);
  }

  areJoined(first: number, second: number): boolean {
    return this.rootOf(first) === this.rootOf(second);
  }

  private rootOf(cell: number): number {
    const parent = itemAt(this.parents, cell);
    if (parent === cell) return cell;
    return (this.parents[cell] = this.rootOf(parent));
  }
}
