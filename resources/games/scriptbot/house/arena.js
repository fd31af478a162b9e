// What every house bot needs: the files read into an arena, and the shortest way to each cell.
const fs = require('fs');

const directions = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

function step({ x, y }, direction, count = 1) {
  const [dx, dy] = directions[direction];
  return { x: x + dx * count, y: y + dy * count };
}

function tileAt({ rows }, { x, y }) {
  return rows[y]?.[x] ?? '#';
}

/** Floor that nobody else stands on. */
function isFree(arena, cell) {
  return ' @'.includes(tileAt(arena, cell));
}

/**
 * The shortest safe route to each cell that can be reached: `all` of them, or the one `to` a cell.
 * Every straight leg of a route takes a call, so of two equally short ones the straighter is kept.
 */
function routesFrom(arena, { x, y }) {
  const key = (cell) => `${cell.x},${cell.y}`;
  const routes = new Map([[key({ x, y }), { x, y, steps: 0, legs: [] }]]);
  for (const route of routes.values()) {
    for (const direction of Object.keys(directions)) {
      const cell = step(route, direction);
      const known = routes.get(key(cell));
      if (!isFree(arena, cell) || known?.steps <= route.steps) continue;
      const legs = extended(route.legs, direction);
      if (!known || legs.length < known.legs.length) {
        routes.set(key(cell), { ...cell, steps: route.steps + 1, legs });
      }
    }
  }
  return { all: [...routes.values()], to: (cell) => routes.get(key(cell)) };
}

function extended(legs, direction) {
  const last = legs.at(-1);
  if (last?.direction !== direction) return [...legs, { direction, length: 1 }];
  return [...legs.slice(0, -1), { direction, length: last.length + 1 }];
}

function readArena() {
  const lines = (file) => fs.readFileSync(file, 'utf8').trimEnd().split('\n');
  const rows = lines('map');
  const bots = lines('stats').map((line) => {
    const [mark, hp] = line.split(',');
    const y = rows.findIndex((row) => row.includes(mark));
    return { mark, hp: parseInt(hp, 10), x: rows[y].indexOf(mark), y };
  });
  const me = bots.find(({ mark }) => mark === '@');
  return {
    rows,
    me,
    enemies: bots.filter((bot) => bot !== me),
    energy: Number(process.argv[2]),
    routes: routesFrom({ rows }, me),
  };
}

/** House bots ask only for steps that they can take, so a command's cost can be read from it. */
function energyLeftAfter(command, energy) {
  const [verb, , distance = 1] = command.split(' ');
  return verb === 'PASS' ? 0 : energy - Number(distance);
}

/**
 * Runs one call. `decide(arena, memory)` returns a command, or nothing to pass.
 * `memory` is kept in the data file. Its `turn` counts from 1, and the rest is the bot's own.
 */
function play(decide) {
  const arena = readArena();
  const memory = JSON.parse(fs.readFileSync('data', 'utf8') || '{"turn":0,"energyLeft":0}');
  arena.isNewTurn = memory.energyLeft <= 0;
  if (arena.isNewTurn) memory.turn++;
  const command = decide(arena, memory) ?? 'PASS';
  memory.energyLeft = energyLeftAfter(command, arena.energy);
  fs.writeFileSync('data', JSON.stringify(memory));
  console.log(command);
}

module.exports = { directions, isFree, play, routesFrom, step, tileAt };
