// Architect plans its whole turn on the first call, keeps the plan in its data file and follows it.
const { play } = require('./arena.js');
const {
  approaches,
  cheapest,
  enemyDistances,
  fatalShove,
  knockout,
  nearest,
} = require('./tactics.js');

const safeDistance = 9;
const turnsOfCaution = 5;

const moves = ({ legs }) => legs.map(({ direction, length }) => `MOVE ${direction} ${length}`);

function planShove({ route, direction, ride }) {
  return [...moves(route), `PUSH ${direction} ${ride.length}`];
}

function planBeating({ route, direction, enemy }, energy) {
  const blows = Math.min(enemy.hp, energy - route.steps);
  return [...moves(route), ...Array(blows).fill(`ATTACK ${direction}`)];
}

/** Waits where an enemy would spend its energy just getting there. That distance shrinks in time. */
function planPosition(arena, turn) {
  const wanted = safeDistance - 2 * Math.max(turn - turnsOfCaution, 0);
  const distanceAt = enemyDistances(arena);
  const routes = arena.routes.all.filter(({ steps }) => steps <= arena.energy);
  return moves(cheapest(routes, (route) => Math.abs(distanceAt(route) - wanted)));
}

function planTurn(arena, turn) {
  const push = fatalShove(arena);
  if (push) return planShove(push);
  const target = knockout(arena) ?? nearest(approaches(arena));
  const isWorthIt =
    target && (target.route.steps <= 3 || target.route.steps + target.enemy.hp <= arena.energy);
  return isWorthIt ? planBeating(target, arena.energy) : planPosition(arena, turn);
}

play((arena, memory) => {
  if (arena.isNewTurn) {
    memory.plan = planTurn(arena, memory.turn);
    console.error(`Plan for turn ${memory.turn}: ${memory.plan.join(', ') || 'stay put'}`);
  }
  return memory.plan.shift();
});
