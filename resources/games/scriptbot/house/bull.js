// Bull charges the nearest bot, drives it as far as it will go and gores whatever is left.
const { play } = require('./arena.js');
const { approaches, fatalShove, knockout, nearest, shove, strike } = require('./tactics.js');

play((arena) => {
  const finisher = shove(arena, fatalShove(arena)) ?? strike(arena, knockout(arena));
  const target = nearest(approaches(arena));
  if (finisher || !target) return finisher;
  return target.ride.length > 0 ? shove(arena, target) : strike(arena, target);
});
