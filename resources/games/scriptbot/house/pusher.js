// Pusher lines its enemies up with traps. With no trap in line, it bundles them into a wall.
const { play } = require('./arena.js');
const {
  approaches,
  cheapest,
  fatalShove,
  knockout,
  nearest,
  shove,
  strike,
  walk,
} = require('./tactics.js');

const chargingRange = 5;

play((arena, memory) => {
  const options = approaches(arena);
  const closest = nearest(options);
  if (!closest) return undefined;
  if (arena.isNewTurn) memory.isCharging = closest.route.steps <= chargingRange;
  const finisher = shove(arena, fatalShove(arena)) ?? strike(arena, knockout(arena));
  if (finisher) return finisher;
  if (memory.isCharging)
    return closest.ride.length > 2 ? shove(arena, closest) : strike(arena, closest);

  const linedUp = options.filter(({ ride }) => ride.isFatal);
  const { route } =
    cheapest(linedUp, (option) => option.route.steps + option.ride.length) ?? closest;
  return walk(route, Math.min(closest.route.steps - chargingRange, arena.energy));
});
