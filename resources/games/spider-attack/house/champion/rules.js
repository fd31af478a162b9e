// The game's numbers and geometry, with our base at (0, 0).

const home = { x: 0, y: 0 };
const away = { x: 17630, y: 9000 };

const rules = Object.freeze({
  heroSpeed: 800,
  heroSight: 2200,
  attackRadius: 800,
  damage: 2,
  monsterSpeed: 400,
  strikeRadius: 300,
  zoneRadius: 5000,
  baseSight: 6000,
  margin: 800,
  spellCost: 10,
  spellRange: 2200,
  windRadius: 1280,
  windThrow: 2200,
  shieldTurns: 12,
});

// The search lives on these. Pass them only heroes, monsters and bare `{ x, y }` points: with more
// shapes than that, the engine gives up its fast property access.
const lengthOf = (x, y) => Math.sqrt(x * x + y * y);
const squaredGap = (a, b) => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
const gap = (a, b) => Math.sqrt(squaredGap(a, b));
const isWithin = (a, b, radius) => squaredGap(a, b) <= radius * radius;
const isOnMap = ({ x, y }) => x >= 0 && y >= 0 && x <= away.x && y <= away.y;
const mirrored = ({ x, y }) => ({ x: away.x - x, y: away.y - y });

/** Coordinates stay small integers, which the engine stores without allocating. */
function place(point, x, y) {
  point.x = x | 0;
  point.y = y | 0;
}

/** Puts `point` at `distance` from `from`, in the direction of `to`. */
function placeToward(point, from, to, distance) {
  const share = distance / (gap(from, to) || 1);
  place(point, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
}

function keepOnMap(point) {
  place(point, Math.min(Math.max(point.x, 0), away.x), Math.min(Math.max(point.y, 0), away.y));
}

module.exports = {
  away,
  gap,
  home,
  isOnMap,
  isWithin,
  keepOnMap,
  lengthOf,
  mirrored,
  place,
  placeToward,
  rules,
  squaredGap,
};
