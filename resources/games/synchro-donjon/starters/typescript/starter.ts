// A Synchro-donjon bot. It leads the heroes out one at a time and ignores every hazard.
// Print only actions with console.log. Use console.error for your own notes.
import { createInterface } from 'node:readline';

const WALL = 101;
const EXIT = 117; // Plus the hero's number.
// Yellow and blue leave by the right, red and green by the left.
const ORDER = [0, 2, 1, 3];
// Up, down, left and right: the action's code, and what it adds to a cell.
const MOVES = [
  [10, -16],
  [12, 16],
  [13, -1],
  [11, 1],
];

/** The first action of a shortest route, by breadth-first search. */
function firstStep(tiles: number[], start: number, end: number) {
  const firstSteps = new Map<number, number | null>([[start, null]]);
  for (const [cell, first] of firstSteps) {
    for (const [action, offset] of MOVES) {
      const next = cell + offset;
      if (tiles[next] !== WALL && !firstSteps.has(next)) firstSteps.set(next, first ?? action);
    }
  }
  return firstSteps.get(end);
}

/**
 * Returns one action, which all four heroes carry out.
 * The cell in column x and row y is tiles[16 * y + x]. A hero who has left is in cell -1.
 */
function choose(tiles: number[], heroes: number[]) {
  const leader = ORDER.find((hero) => heroes[hero] !== -1) ?? 0;
  // To do better: attack (14) when a monster (107 to 111) is beside a hero.
  return firstStep(tiles, heroes[leader], tiles.indexOf(EXIT + leader));
}

// Each turn is four lines: "board turn damage", the tiles, the heroes and the events.
const lines: number[][] = [];
createInterface({ input: process.stdin }).on('line', (line) => {
  lines.push(line.split(' ').map(Number));
  if (lines.length < 4) return;
  const [[board, turn], tiles, heroes] = lines.splice(0);
  if (turn === 1) console.error(`board ${board}`);
  console.log(String(choose(tiles, heroes)));
});
