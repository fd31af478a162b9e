// Hunter runs down the nearest bot and hits it until one of them drops.
const { play } = require('./arena.js');
const { approaches, knockout, nearest, strike, walk } = require('./tactics.js');

const pouncingRange = 6;

play((arena) => {
  const prey = knockout(arena) ?? nearest(approaches(arena));
  if (!prey) return undefined;
  const { steps } = prey.route;
  // Arriving with nothing left to hit with would hand the prey a free knockout.
  const wouldArriveSpent = steps > 0 && steps >= arena.energy;
  if (wouldArriveSpent) return walk(prey.route, Math.min(steps - pouncingRange, arena.energy));
  return strike(arena, prey);
});
