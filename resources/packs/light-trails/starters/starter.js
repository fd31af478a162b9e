// A starter bot for Light Trails. It rides the way that has the most free cells in a straight line.
// Next: count all the cells that each step can still reach, and keep away from other cycles.

// readline() is a global that waits for the next line, and ends the bot when the match is over.
const readNumbers = () => readline().split(' ').map(Number);

const [, height, seats, me] = readNumbers(); // The first number is the width.
// Each cell is "." for floor, "#" for a wall, or the seat whose trail is there.
let grid = Array.from({ length: height }, () => readline().split(''));
const directions = { UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0], RIGHT: [1, 0] };

function freeCellsAhead(x, y, [dx, dy]) {
  let count = 0;
  while (grid[y + dy * (count + 1)]?.[x + dx * (count + 1)] === '.') count++;
  return count;
}

for (;;) {
  const places = Array.from({ length: seats }, readNumbers);
  for (const [seat, [x, y]] of places.entries()) {
    if (x >= 0) grid[y][x] = seat;
    // That cycle is out, and its trail is gone.
    else grid = grid.map((row) => row.map((cell) => (cell === seat ? '.' : cell)));
  }

  const room = (name) => freeCellsAhead(...places[me], directions[name]);
  const [best] = Object.keys(directions).sort((one, other) => room(other) - room(one));
  // Whatever goes to stderr is shown in the replay.
  console.error(`${room(best)} free cells ahead`);
  console.log(best);
}
