// The referee of Comet Race. Ringside sends it the setup and then each turn's replies, and it
// answers each line with one frame: who must reply next, what happened, and what to draw.
const { createInterface } = require('node:readline');
const physics = require('./physics.js');
const { growTrack } = require('./track.js');

const { distance } = physics;

const PUSH = 100;
const FULL_ENERGY = 8;
const ENERGY_FROM_A_GATE = 2;
/** A turn is moved in small steps, so that no comet jumps through a gate or a rival. */
const STEPS = 5;
/** The race always ends: after this many turns for each gate, or this long after the winner. */
const TURNS_FOR_A_GATE = 50;
const TURNS_AFTER_THE_WINNER = 30;
/** A bot may be slow to start, so its first reply gets longer than game.json's limit. */
const FIRST_REPLY_MS = 2000;
/** Softer knocks than this are neither counted nor mentioned. */
const HARD_KNOCK = 250;

let track;
let comets;
let gatesToPass;
let lastTurn;
let leader = null;
let turn = 0;
let events = [];

const racing = () => comets.filter((comet) => !comet.isOut && comet.finishTime === null);
const nextGate = (comet) => track.gates[comet.passed % track.gates.length];

/** In an event's text, {0} stands for the name in seat 0. */
function report({ seat }, kind, weight, text) {
  events.push({ seat, kind, weight, text: `{${seat}} ${text}` });
}

function start(setup) {
  track = growTrack(setup);
  const { gates, rocks, starts } = track;
  gatesToPass = setup.settings.laps * gates.length;
  lastTurn = gatesToPass * TURNS_FOR_A_GATE;
  comets = starts.map((place, seat) => ({
    seat,
    ...place,
    vx: 0,
    vy: 0,
    energy: FULL_ENERGY / 2,
    passed: 0,
    placeAtGate: null,
    finishTime: null,
    isOut: false,
    tail: [[place.x, place.y]],
    stats: { bumps: 0, overtakes: 0, turnsInLead: 0 },
  }));

  const places = [...gates, ...rocks].map(({ x, y }) => `${x} ${y}\n`).join('');
  const counts = `${setup.settings.laps} ${gates.length} ${rocks.length}`;
  return {
    ...standings(),
    view: { size: [physics.WIDTH, physics.HEIGHT], ...view() },
    ask: comets.map(({ seat }) => ({
      seat,
      input: `${comets.length} ${seat} ${counts}\n${places}${positions()}`,
      timeLimitMs: FIRST_REPLY_MS,
    })),
  };
}

function playTurn(replies) {
  turn++;
  events = [];
  for (const reply of replies) obey(comets[reply.seat], reply);
  for (let step = 1; step <= STEPS; step++) move(turn - 1 + step / STEPS);
  for (const comet of racing()) {
    physics.settle(comet);
    comet.tail = [[comet.x, comet.y], ...comet.tail.slice(0, 3)];
  }
  if (leader) leader.stats.turnsInLead++;

  const frame = { ...standings(), events, view: view() };
  const isDecided = racing().length === 1 && comets.some(({ finishTime }) => finishTime !== null);
  if (racing().length === 0 || isDecided || turn >= lastTurn) {
    return { ...frame, ranks: comets.map(rankOf) };
  }
  const input = positions();
  return { ...frame, ask: racing().map(({ seat }) => ({ seat, input })) };
}

function obey(comet, { kind, lines }) {
  if (kind !== 'lines') {
    comet.isOut = true;
    const cause = kind === 'timeout' ? 'runs out of time' : 'stops running';
    return report(comet, kind, 'warning', `${cause}, and is out`);
  }
  const [x, y, word] = (lines[0] ?? '').trim().toUpperCase().split(/\s+/);
  if (![x, y].every((number) => Math.abs(number) < 1e9) || (word && word !== 'BOOST')) {
    comet.isOut = true;
    return report(comet, 'invalid', 'warning', 'did not say X Y or X Y BOOST, and is out');
  }
  const isBoosting = word === 'BOOST' && comet.energy > 0;
  if (isBoosting) comet.energy--;
  const factor = isBoosting ? 2 : 1;
  physics.push(comet, x * factor, y * factor, PUSH * factor);
}

function move(time) {
  const field = racing();
  for (const comet of field) physics.glide(comet, 1 / STEPS);
  for (const [index, comet] of field.entries()) {
    for (const rival of field.slice(index + 1)) collide(comet, rival);
    for (const rock of track.rocks) {
      if (physics.bounce(comet, rock) > HARD_KNOCK) report(comet, 'rock', 'notable', 'hits a rock');
    }
    if (distance(comet, nextGate(comet)) <= physics.GATE_RADIUS) passGate(comet, time);
  }
}

function collide(one, other) {
  const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
  const [faster, slower] = speedOf(one) >= speedOf(other) ? [one, other] : [other, one];
  if (physics.bump(one, other) <= HARD_KNOCK) return;
  faster.stats.bumps++;
  report(faster, 'bump', 'notable', `knocks {${slower.seat}} off course`);
}

function passGate(comet, time) {
  comet.passed++;
  comet.energy = Math.min(FULL_ENERGY, comet.energy + ENERGY_FROM_A_GATE);
  // Places are compared at gates only. Between them, close rivals would swap every turn.
  const place = comets.filter(({ passed }) => passed >= comet.passed).length;
  comet.stats.overtakes += Math.max(0, (comet.placeAtGate ?? place) - place);
  comet.placeAtGate = place;

  if (comet.passed === gatesToPass) {
    comet.finishTime = time;
    lastTurn = Math.min(lastTurn, turn + TURNS_AFTER_THE_WINNER);
    if (place === 1) report(comet, 'finish', 'highlight', 'is first through the last gate');
    else report(comet, 'finish', 'notable', `finishes in place ${place}`);
  } else if (place === 1 && leader === null) {
    report(comet, 'lead', 'notable', 'is first through gate 1');
  } else if (place === 1 && leader !== comet) {
    report(comet, 'lead', 'highlight', `takes the lead from {${leader.seat}}`);
  } else if (place === 1 && comet.passed === gatesToPass - track.gates.length) {
    report(comet, 'lap', 'notable', 'leads into the last lap');
  }
  if (place === 1) leader = comet;
}

function rankOf(comet) {
  const isAhead = (other) => {
    if (other.isOut !== comet.isOut) return comet.isOut;
    if (other.passed !== comet.passed) return other.passed > comet.passed;
    if (other.finishTime !== null) return other.finishTime < comet.finishTime;
    return !other.isOut && distance(other, nextGate(other)) < distance(comet, nextGate(comet));
  };
  return 1 + comets.filter(isAhead).length;
}

/** What every bot is told each turn. */
function positions() {
  const lineOf = (comet) => {
    const { x, y, vx, vy, energy, passed } = comet;
    return racing().includes(comet) ? `${x} ${y} ${vx} ${vy} ${energy} ${passed}` : '0 0 0 0 0 -1';
  };
  return comets.map((comet) => `${lineOf(comet)}\n`).join('');
}

function standings() {
  return {
    turn,
    scores: comets.map(({ passed }) => passed),
    stats: comets.map(({ stats }) => stats),
  };
}

function view() {
  const { gates, rocks } = track;
  const gateThings = gates.map((gate, index) => ({
    id: `gate${index}`,
    ...gate,
    size: 2 * physics.GATE_RADIUS,
    image: index === gates.length - 1 ? 'art/finish.svg' : 'art/gate.svg',
    label: `${index + 1}`,
  }));
  const rockThings = rocks.map((rock, index) => ({
    id: `rock${index}`,
    ...rock,
    size: 2 * physics.ROCK_RADIUS,
    image: 'art/rock.svg',
  }));
  // A comet that has finished stays for that frame, so that it is seen to reach the gate.
  const shown = comets.filter(({ isOut, finishTime }) => !isOut && (finishTime ?? turn) > turn - 1);
  const cometThings = shown.map((comet) => ({
    id: comet.seat,
    seat: comet.seat,
    x: Math.round(comet.x),
    y: Math.round(comet.y),
    shape: 'arrow',
    size: 2 * physics.COMET_RADIUS,
    facing: facingOf(comet),
  }));
  return {
    things: [...gateThings, ...rockThings, ...cometThings],
    lines: racing().flatMap(({ seat, tail }) =>
      tail.slice(1).map((from, index) => ({ seat, from, to: tail[index] })),
    ),
    gauges: comets.map(({ passed, energy }) => [
      { label: 'Gates', value: passed, max: gatesToPass },
      { label: 'Energy', value: energy, max: FULL_ENERGY },
    ]),
  };
}

/** In degrees: the way that the comet is flying, or towards its gate while it stands still. */
function facingOf(comet) {
  const gate = nextGate(comet);
  const [x, y] = comet.vx || comet.vy ? [comet.vx, comet.vy] : [gate.x - comet.x, gate.y - comet.y];
  return Math.round((Math.atan2(y, x) * 180) / Math.PI);
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  console.log(JSON.stringify(message.replies ? playTurn(message.replies) : start(message)));
});
