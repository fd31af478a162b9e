// Vulture circles at a distance while everyone is healthy, then drops on whoever is weakest.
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

const circlingDistance = 8;
const turnsUntilHungry = 6;

play((arena, memory) => {
  const finisher = strike(arena, knockout(arena)) ?? shove(arena, fatalShove(arena));
  if (finisher) return finisher;

  const options = approaches(arena);
  const weakest = cheapest(options, ({ enemy, route }) => 3 * enemy.hp + route.steps);
  if (!weakest) return undefined;
  const closest = nearest(options);
  if (closest.route.steps <= 2) return strike(arena, closest);
  if (weakest.enemy.hp < arena.me.hp || memory.turn > turnsUntilHungry)
    return strike(arena, weakest);
  return walk(closest.route, Math.min(closest.route.steps - circlingDistance, arena.energy));
});
