// What the house bots share: reading the track and each turn, and a look at the next few turns.
const { readSync } = require('node:fs');

const chunk = Buffer.alloc(4096);
let unread = '';

/** Waits for the next line, and ends the bot when the match is over. */
function readLine() {
  while (!unread.includes('\n')) {
    const length = readSync(0, chunk);
    if (length === 0) process.exit();
    unread += chunk.toString('latin1', 0, length);
  }
  const line = unread.slice(0, unread.indexOf('\n'));
  unread = unread.slice(line.length + 1);
  return line;
}

const readNumbers = () => readLine().split(' ').map(Number);
const readPlaces = (length) => Array.from({ length }, readNumbers).map(([x, y]) => ({ x, y }));
const readComets = () =>
  Array.from({ length: seats }, readNumbers).map(([x, y, vx, vy, energy, passed]) => ({
    x,
    y,
    vx,
    vy,
    energy,
    passed,
  }));

const [seats, me, laps, gateCount, rockCount] = readNumbers();
const gates = readPlaces(gateCount);
const rocks = readPlaces(rockCount);

const gatesToPass = laps * gateCount;
/** The gate that follows this many passed ones. */
const gateAfter = (passed) => gates[passed % gateCount];

const distance = (from, to) => Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);

/** Whether the comet passes through `gate` in the next turns while it pushes towards `target`. */
function driftsThrough(comet, gate, target) {
  if (distance(comet, gate) > 6000) return false;
  let { x, y, vx, vy } = comet;
  for (let turn = 0; turn < 8; turn++) {
    const scale = 100 / (distance({ x, y }, target) || 1);
    vx += (target.x - x) * scale;
    vy += (target.y - y) * scale;
    x += vx;
    y += vy;
    if (distance({ x, y }, gate) < 520) return true;
    vx *= 0.9;
    vy *= 0.9;
  }
  return false;
}

module.exports = { distance, driftsThrough, gateAfter, gatesToPass, me, readComets, rocks };
