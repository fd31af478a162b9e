// A starter bot for Light Trails. It rides the way that has the most free cells in a straight line.
// Next: count all the cells that each step can still reach, and keep away from other cycles.
import { createInterface } from 'node:readline';

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/** Waits for the next lines, and ends the bot when the match is over. */
async function readLines(count: number): Promise<string[]> {
  const read: string[] = [];
  while (read.length < count) read.push((await lines.next()).value ?? process.exit());
  return read;
}

const numbersIn = (line: string) => line.split(' ').map(Number);

type Grid = (string | number)[][];

const directions: Record<string, number[]> = {
  UP: [0, -1],
  DOWN: [0, 1],
  LEFT: [-1, 0],
  RIGHT: [1, 0],
};

function freeCellsAhead(grid: Grid, [x, y]: number[], [dx, dy]: number[]): number {
  let count = 0;
  while (grid[y + dy * (count + 1)]?.[x + dx * (count + 1)] === '.') count++;
  return count;
}

async function play() {
  // The first number is the width.
  const [[, height, seats, me]] = (await readLines(1)).map(numbersIn);
  // Each cell is "." for floor, "#" for a wall, or the seat whose trail is there.
  let grid: Grid = (await readLines(height)).map((row) => row.split(''));

  for (;;) {
    const places = (await readLines(seats)).map(numbersIn);
    for (const [seat, [x, y]] of places.entries()) {
      if (x >= 0) grid[y][x] = seat;
      // That cycle is out, and its trail is gone.
      else grid = grid.map((row) => row.map((cell) => (cell === seat ? '.' : cell)));
    }

    const room = (name: string) => freeCellsAhead(grid, places[me], directions[name]);
    const [best] = Object.keys(directions).sort((one, other) => room(other) - room(one));
    // Whatever goes to stderr is shown in the replay.
    console.error(`${room(best)} free cells ahead`);
    console.log(best);
  }
}

void play();
