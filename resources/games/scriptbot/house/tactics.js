// The moves that the house bots choose between.
const { directions, isFree, routesFrom, step, tileAt } = require('./arena.js');

/** The first item with the lowest cost. */
function cheapest(items, costOf) {
  return items.reduce((best, item) => (costOf(item) < costOf(best) ? item : best), items[0]);
}

/** How far a bot can be pushed that way, and whether a trap is what ends the ride. */
function ride(arena, cell, direction) {
  let length = 0;
  while (isFree(arena, step(cell, direction, length + 1))) length++;
  const isFatal = tileAt(arena, step(cell, direction, length + 1)) === '!';
  return { length: isFatal ? length + 1 : length, isFatal };
}

/** Every way to get beside an enemy: the route there, the direction to face, and a push's ride. */
function approaches(arena) {
  return arena.enemies.flatMap((enemy) =>
    Object.keys(directions).flatMap((direction) => {
      const route = arena.routes.to(step(enemy, direction, -1));
      return route ? [{ enemy, direction, route, ride: ride(arena, enemy, direction) }] : [];
    }),
  );
}

function nearest(options) {
  return cheapest(options, ({ route }) => route.steps);
}

/** The cheapest way to push an enemy into a trap this turn, if there is one. */
function fatalShove(arena) {
  const costOf = (option) => option.route.steps + option.ride.length;
  const options = approaches(arena).filter(
    (option) => option.ride.isFatal && costOf(option) <= arena.energy,
  );
  return cheapest(options, costOf);
}

/** The nearest enemy that can be reached and beaten to 0 HP this turn, if there is one. */
function knockout(arena) {
  return nearest(
    approaches(arena).filter(({ route, enemy }) => route.steps + enemy.hp <= arena.energy),
  );
}

/** The first leg of a route, cut to `maxSteps`. Nothing, when there is no step to take. */
function walk(route, maxSteps) {
  const leg = route?.legs[0];
  if (!leg || maxSteps <= 0) return undefined;
  return `MOVE ${leg.direction} ${Math.min(leg.length, maxSteps)}`;
}

/** The next command towards hitting an enemy. */
function strike({ energy }, option) {
  return option && (walk(option.route, energy) ?? `ATTACK ${option.direction}`);
}

/** The next command towards pushing an enemy as far as it will go. */
function shove({ energy }, option) {
  if (!option) return undefined;
  const distance = Math.min(option.ride.length, energy);
  return walk(option.route, energy) ?? `PUSH ${option.direction} ${distance}`;
}

/** A function that gives the fewest steps in which an enemy can get to a cell. */
function enemyDistances(arena) {
  const fields = arena.enemies.map((enemy) => routesFrom(arena, enemy));
  return (cell) => Math.min(...fields.map((routes) => routes.to(cell)?.steps ?? Infinity));
}

/** The route of at most `maxSteps` that ends furthest from every enemy. */
function retreat(arena, maxSteps) {
  const distanceAt = enemyDistances(arena);
  const routes = arena.routes.all.filter(({ steps }) => steps <= maxSteps);
  return cheapest(routes, (route) => -distanceAt(route));
}

module.exports = {
  approaches,
  cheapest,
  enemyDistances,
  fatalShove,
  knockout,
  nearest,
  retreat,
  shove,
  strike,
  walk,
};
