// Hunter runs down the nearest bot and hits it until one of them drops.
// It also shows how a bot draws on the board: see docs/debugging.md.
const { play, step } = require('./arena.js');
const { approaches, fatalShove, knockout, nearest, shove, strike, walk } = require('./tactics.js');

const pouncingRange = 4;

/** Marks the prey, the way there, and how close Hunter must be to pounce. */
function drawChase({ me }, { enemy, route }) {
  let from = me;
  for (const { direction, length } of route.legs) {
    const to = step(from, direction, length);
    console.error(`@draw route line ${from.x} ${from.y} ${to.x} ${to.y}`);
    from = to;
  }
  console.error(`@draw prey:red cell ${enemy.x} ${enemy.y}`);
  console.error(`@draw prey:red label ${enemy.x} ${enemy.y - 1.3} ${route.steps} away`);
  console.error(`@draw pounce circle ${from.x} ${from.y} ${pouncingRange}`);
}

play((arena, memory) => {
  const finisher = strike(arena, knockout(arena)) ?? shove(arena, fatalShove(arena));
  const prey = nearest(approaches(arena));
  if (finisher || !prey) return finisher;
  drawChase(arena, prey);
  const { steps } = prey.route;
  if (arena.isNewTurn) memory.isPouncing = steps <= pouncingRange;
  // Arriving tired would hand the prey a free knockout, so a long chase stops short.
  if (!memory.isPouncing) return walk(prey.route, Math.min(steps - pouncingRange, arena.energy));
  return strike(arena, prey);
});
