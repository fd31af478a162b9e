// What the Synchro-donjon house bots share: lead one hero at a time out by a shortest route.
const readline = require('node:readline');

const WALL = 101;
const MONSTER = 107;
const TRAP = 112;
const EXIT = 117;
const ATTACK = 14;
const GONE = -1;

// Up, down, left, right. The order settles ties between routes, and so the score.
const MOVES = [
  { action: 10, offset: -16 },
  { action: 12, offset: 16 },
  { action: 13, offset: -1 },
  { action: 11, offset: 1 },
];

function shortestRoute(tiles, start, end) {
  const routes = new Map([[start, []]]);
  for (const [cell, route] of routes) {
    if (cell === end) return route;
    for (const { action, offset } of MOVES) {
      const next = cell + offset;
      if (tiles[next] !== WALL && !routes.has(next)) routes.set(next, [...route, action]);
    }
  }
  throw new Error(`No route from ${start} to ${end}`);
}

function isAttackWorthwhile(tiles, heroes) {
  const around = heroes
    .filter((cell) => cell !== GONE)
    .flatMap((cell) => MOVES.map(({ offset }) => tiles[cell + offset]));
  const isNear = (kind) => around.some((tile) => tile >= kind && tile <= kind + 4);
  return isNear(MONSTER) && !isNear(TRAP);
}

/** Plays a whole run. `order` lists the heroes as they are to leave. */
function escort({ order, attacks }) {
  let leader = null;
  let route = [];

  function choose([[, turn], tiles, heroes]) {
    const next = order.find((hero) => heroes[hero] !== GONE);
    if (turn === 1 || next !== leader || route.length === 0) {
      leader = next;
      route = shortestRoute(tiles, heroes[leader], tiles.indexOf(EXIT + leader));
    }
    return attacks && isAttackWorthwhile(tiles, heroes) ? ATTACK : route.shift();
  }

  const lines = [];
  readline.createInterface({ input: process.stdin }).on('line', (line) => {
    lines.push(line.split(' ').map(Number));
    if (lines.length === 4) console.log(String(choose(lines.splice(0))));
  });
}

module.exports = { escort };
