// Ambusher keeps still until someone strays within reach. If nobody does, it creeps closer.
const { play } = require('./arena.js');
const { approaches, fatalShove, knockout, nearest, shove, strike, walk } = require('./tactics.js');

const springingRange = 3;
const turnsOfPatience = 3;
const creepingSteps = 5;

play((arena, memory) => {
  const finisher = shove(arena, fatalShove(arena)) ?? strike(arena, knockout(arena));
  const victim = nearest(approaches(arena));
  if (finisher || !victim) return finisher;
  if (victim.route.steps <= springingRange) return strike(arena, victim);

  const isRestless = memory.turn > turnsOfPatience && arena.energy > creepingSteps;
  return isRestless ? walk(victim.route, arena.energy - creepingSteps) : undefined;
});
