// Hunter runs down the nearest bot and hits it until one of them drops.
const { play } = require('./arena.js');
const { approaches, fatalShove, knockout, nearest, shove, strike, walk } = require('./tactics.js');

const pouncingRange = 4;

play((arena, memory) => {
  const finisher = strike(arena, knockout(arena)) ?? shove(arena, fatalShove(arena));
  const prey = nearest(approaches(arena));
  if (finisher || !prey) return finisher;
  const { steps } = prey.route;
  if (arena.isNewTurn) memory.isPouncing = steps <= pouncingRange;
  // Arriving tired would hand the prey a free knockout, so a long chase stops short.
  if (!memory.isPouncing) return walk(prey.route, Math.min(steps - pouncingRange, arena.energy));
  return strike(arena, prey);
});
