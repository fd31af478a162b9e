// Coward backs away from everyone, a few cells a turn, and lashes out when it is caught.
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

const stepsPerTurn = 4;
const comfortableDistance = 12;
const turnsOfRunning = 8;

play((arena, memory) => {
  const threat = nearest(approaches(arena));
  if (!threat) return undefined;
  if (arena.isNewTurn) {
    memory.stepsLeft = stepsPerTurn;
    memory.isCornered = threat.route.steps <= 2 || memory.turn > turnsOfRunning;
  }
  if (memory.isCornered) {
    return shove(arena, fatalShove(arena)) ?? strike(arena, knockout(arena) ?? threat);
  }
  if (threat.route.steps >= comfortableDistance) return undefined;

  const route = retreat(arena, memory.stepsLeft);
  memory.stepsLeft -= route.legs[0]?.length ?? 0;
  return walk(route, arena.energy);
});
