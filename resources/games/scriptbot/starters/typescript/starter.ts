// A Scriptbot starter: it walks to the nearest bot and hits it, or pushes it into a trap.
// The program runs once for every action, and the first line that it prints is its command.
import * as fs from 'node:fs';

const directions: Record<string, number[]> = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
const readLines = (file: string): string[] => fs.readFileSync(file, 'utf8').trimEnd().split('\n');

// The only argument is the energy left in this turn.
const energy = Number(process.argv[2]);

// `map` is the board: # is a wall, ! a trap, @ this bot, and 1 to 4 are the others.
const rows = readLines('map');
const myY = rows.findIndex((row) => row.includes('@'));
const myX = rows[myY].indexOf('@');

// `stats` has a line for each living bot, such as "2,7HP".
const hp: Record<string, number> = {};
for (const line of readLines('stats')) hp[line[0]] = parseInt(line.slice(2), 10);

// `data` is this bot's only memory between calls. It is empty when a match starts.
const calls = Number(fs.readFileSync('data', 'utf8')) + 1;
fs.writeFileSync('data', String(calls));

const isEnemy = (tile: string) => '1234'.includes(tile);

/** Searches outwards over the floor for an enemy. Returns the directions that lead to it. */
function pathToEnemy(): string {
  const queue: [number, number, string][] = [[myX, myY, '']];
  const seen = new Set<string>();
  for (const [x, y, path] of queue) {
    for (const [direction, [dx, dy]] of Object.entries(directions)) {
      const tile = rows[y + dy][x + dx];
      const cell = `${x + dx},${y + dy}`;
      if (isEnemy(tile)) return path + direction;
      if (tile !== ' ' || seen.has(cell)) continue;
      seen.add(cell);
      queue.push([x + dx, y + dy, path + direction]);
    }
  }
  return '';
}

function chooseCommand(): string {
  const path = pathToEnemy();
  if (path === '') return 'PASS';
  const direction = path[0];
  if (path.length === 1) {
    const [dx, dy] = directions[direction];
    const isTrapBehind = rows[myY + 2 * dy][myX + 2 * dx] === '!';
    return isTrapBehind ? `PUSH ${direction} 1` : `ATTACK ${direction}`;
  }
  // One call can take many steps in a straight line. The path's last step is the enemy's own cell.
  let steps = 1;
  while (steps < Math.min(energy, path.length - 1) && path[steps] === direction) steps++;
  return `MOVE ${direction} ${steps}`;
}

const command = chooseCommand();
// Log to stderr: it is kept in the replay, and is never taken for a command.
console.error(`call ${calls}: ${hp['@']} HP, ${energy} EP, ${command}`);
console.log(command);
