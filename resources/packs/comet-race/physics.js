// How comets move in Comet Race. Nothing here knows about turns, bots or frames.

const WIDTH = 16000;
const HEIGHT = 9000;
const COMET_RADIUS = 260;
const GATE_RADIUS = 600;
const ROCK_RADIUS = 450;
/** The part of its speed that a comet keeps from one turn to the next. */
const DRAG = 0.9;

const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** Adds a push to the comet's speed. A push that is longer than `limit` is shortened to it. */
function push(comet, x, y, limit) {
  const scale = Math.min(1, limit / Math.hypot(x, y));
  comet.vx += x * scale;
  comet.vy += y * scale;
}

/** Moves the comet for a part of a turn. It bounces off the edges of the world. */
function glide(comet, time) {
  comet.x += comet.vx * time;
  comet.y += comet.vy * time;
  if (comet.x < COMET_RADIUS) comet.vx = Math.abs(comet.vx);
  if (comet.y < COMET_RADIUS) comet.vy = Math.abs(comet.vy);
  if (comet.x > WIDTH - COMET_RADIUS) comet.vx = -Math.abs(comet.vx);
  if (comet.y > HEIGHT - COMET_RADIUS) comet.vy = -Math.abs(comet.vy);
}

/** If two discs touch: the line between their middles, and how fast they are closing along it. */
function contact(one, other, reach) {
  const gap = distance(one, other);
  if (gap >= reach || gap === 0) return null;
  const x = (other.x - one.x) / gap;
  const y = (other.y - one.y) / gap;
  const speed = (one.vx - (other.vx ?? 0)) * x + (one.vy - (other.vy ?? 0)) * y;
  return speed > 0 ? { x, y, speed } : null;
}

/** Comets that meet exchange their speeds along the line between them. Gives how hard they met. */
function bump(one, other) {
  const hit = contact(one, other, 2 * COMET_RADIUS);
  if (!hit) return 0;
  push(one, -hit.x * hit.speed, -hit.y * hit.speed, Infinity);
  push(other, hit.x * hit.speed, hit.y * hit.speed, Infinity);
  return hit.speed;
}

/** A rock stays where it is, and sends the comet back. Gives how hard they met. */
function bounce(comet, rock) {
  const hit = contact(comet, rock, COMET_RADIUS + ROCK_RADIUS);
  if (!hit) return 0;
  push(comet, -2 * hit.x * hit.speed, -2 * hit.y * hit.speed, Infinity);
  return hit.speed;
}

/** Ends a turn on whole numbers, so that bots are told exactly what the referee knows. */
function settle(comet) {
  comet.x = Math.round(comet.x);
  comet.y = Math.round(comet.y);
  comet.vx = Math.trunc(comet.vx * DRAG);
  comet.vy = Math.trunc(comet.vy * DRAG);
}

module.exports = {
  COMET_RADIUS,
  GATE_RADIUS,
  HEIGHT,
  ROCK_RADIUS,
  WIDTH,
  bounce,
  bump,
  distance,
  glide,
  push,
  settle,
};
