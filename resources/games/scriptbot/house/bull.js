// Bull charges the nearest bot, gores it and then tosses it away with the last of its energy.
const { play } = require('./arena.js');
const { approaches, fatalShove, knockout, nearest, shove, strike, walk } = require('./tactics.js');

const chargingRange = 5;
const tossingEnergy = 3;

play((arena, memory) => {
  const target = nearest(approaches(arena));
  if (!target) return undefined;
  const { route, ride } = target;
  if (arena.isNewTurn) memory.isCharging = route.steps <= chargingRange;
  const finisher = shove(arena, fatalShove(arena)) ?? strike(arena, knockout(arena));
  if (finisher) return finisher;
  if (!memory.isCharging) return walk(route, Math.min(route.steps - chargingRange, arena.energy));
  return arena.energy <= tossingEnergy && ride.length > 0
    ? shove(arena, target)
    : strike(arena, target);
});
