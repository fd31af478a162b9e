// Wasp darts in, stings a few times and spends the rest of its energy getting away.
const { play } = require('./arena.js');
const {
  approaches,
  fatalShove,
  knockout,
  nearest,
  retreat,
  shove,
  strike,
  walk,
} = require('./tactics.js');

const getawayEnergy = 2;

play((arena, memory) => {
  if (arena.isNewTurn) memory.hasStung = false;
  const finisher = strike(arena, knockout(arena)) ?? shove(arena, fatalShove(arena));
  const victim = nearest(approaches(arena));
  if (finisher || !victim) return finisher;

  const { steps } = victim.route;
  if (arena.energy - steps > getawayEnergy) {
    memory.hasStung ||= steps === 0;
    return strike(arena, victim);
  }
  if (memory.hasStung) return walk(retreat(arena, arena.energy), arena.energy);
  return walk(victim.route, Math.min(steps - getawayEnergy - 1, arena.energy));
});
