// Pusher lines its enemies up with traps. It uses its fists only when there is no shove to be had.
const { play } = require('./arena.js');
const {
  approaches,
  cheapest,
  fatalShove,
  knockout,
  nearest,
  shove,
  strike,
} = require('./tactics.js');

const longestDetour = 6;

play((arena) => {
  const finisher = shove(arena, fatalShove(arena)) ?? strike(arena, knockout(arena));
  if (finisher) return finisher;

  const options = approaches(arena);
  const closest = nearest(options);
  const linedUp = options.filter(
    ({ ride, route }) => ride.isFatal && route.steps <= closest.route.steps + longestDetour,
  );
  const best = cheapest(linedUp, ({ ride, route }) => route.steps + ride.length);
  return shove(arena, best) ?? strike(arena, closest);
});
