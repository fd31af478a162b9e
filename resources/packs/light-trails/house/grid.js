// What the house bots share: reading the arena and each turn.
const { readSync } = require('node:fs');

const chunk = Buffer.alloc(4096);
let unread = '';

/** Waits for the next line, and ends the bot when the match is over. */
function readLine() {
  while (!unread.includes('\n')) {
    const length = readSync(0, chunk);
    if (length === 0) process.exit();
    unread += chunk.toString('latin1', 0, length);
  }
  const line = unread.slice(0, unread.indexOf('\n'));
  unread = unread.slice(line.length + 1);
  return line;
}

const readNumbers = () => readLine().split(' ').map(Number);
const [width, height, seats, me] = readNumbers();

// The arena as one array, with a wall all round it, so that a step is an addition.
const WALL = -2;
const FREE = -1;
const stride = width + 2;
const steps = [-stride, 1, stride, -1];
const names = ['UP', 'RIGHT', 'DOWN', 'LEFT'];
const cellAt = (x, y) => (y + 1) * stride + x + 1;
const cells = new Int8Array(stride * (height + 2)).fill(WALL);
for (let y = 0; y < height; y++) {
  const row = readLine();
  for (let x = 0; x < width; x++) if (row[x] === '.') cells[cellAt(x, y)] = FREE;
}

/** Reads a turn, and gives the cells of this cycle and of its rivals. */
function readTurn() {
  const heads = Array.from({ length: seats }, (_, seat) => {
    const [x, y] = readNumbers();
    if (x >= 0) cells[cellAt(x, y)] = seat;
    else
      for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === seat) cells[cell] = FREE;
    return x >= 0 ? cellAt(x, y) : null;
  });
  return { head: heads[me], rivals: heads.filter((cell, seat) => cell !== null && seat !== me) };
}

const exitsOf = (cell) => steps.map((step) => cell + step).filter((next) => cells[next] === FREE);

module.exports = { FREE, WALL, cells, exitsOf, names, readTurn, steps, stride };
