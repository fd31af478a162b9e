// Grows a track from the seed: the same seed always gives the same gates, rocks and start.
const { COMET_RADIUS, HEIGHT, WIDTH, distance } = require('./physics.js');

function growTrack({ seed, seats, settings }) {
  const random = randomFrom(seed);
  /** Of some random places, the one furthest from all that are taken. */
  const openPlace = (taken, margin, tries) => {
    const room = (place) => Math.min(...taken.map((other) => distance(place, other)));
    return Array.from({ length: tries }, () => ({
      x: margin + random(WIDTH - 2 * margin),
      y: margin + random(HEIGHT - 2 * margin),
    })).reduce((best, place) => (room(place) > room(best) ? place : best));
  };

  // The race begins and ends at the last gate, which has room around it for eight comets.
  const finish = openPlace([], 2800, 1);
  const gates = [finish];
  while (gates.length < settings.gates) gates.unshift(openPlace(gates, 1200, 30));
  const starts = startsAround(finish, gates[0], seats);
  const rocks = [];
  while (rocks.length < settings.rocks) {
    rocks.push(openPlace([...gates, ...starts, ...rocks], 1800, 40));
  }
  return { gates, rocks, starts };
}

/** Side by side on an arc, so that every comet is equally far from the first gate. */
function startsAround(middle, firstGate, seats) {
  const radius = distance(middle, firstGate);
  const bearing = Math.atan2(middle.y - firstGate.y, middle.x - firstGate.x);
  return Array.from({ length: seats }, (_, seat) => {
    const angle = bearing + ((seat - (seats - 1) / 2) * 2.6 * COMET_RADIUS) / radius;
    return {
      x: Math.round(firstGate.x + radius * Math.cos(angle)),
      y: Math.round(firstGate.y + radius * Math.sin(angle)),
    };
  });
}

/** Whole numbers below a limit. Math.random() has no seed, so a match could not be played again. */
function randomFrom(seed) {
  let state = seed;
  return (limit) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % limit;
  };
}

module.exports = { growTrack };
