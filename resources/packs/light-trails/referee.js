// The referee of Light Trails. Ringside sends it the setup and then each turn's replies, and it
// answers each line with one frame: who must reply next, what happened, and what to draw.
const { createInterface } = require('node:readline');
const { Arena, FREE, WALL, directions, distance, moved } = require('./arena.js');

/** A bot may be slow to start, so its first reply gets longer than game.json's limit. */
const FIRST_REPLY_MS = 2000;
/** With less room than this, a cycle is as good as out, and the commentary says so. */
const TRAPPED_CELLS = 12;

let arena;
let riders;
let turn = 0;

const riding = () => riders.filter((rider) => rider.outOnTurn === Infinity);

function start({ seats, seed, map, settings }) {
  arena = new Arena(map, seats);
  arena.raisePillars(settings.pillars, randomFrom(seed));
  riders = arena.starts.map((place, seat) => ({
    seat,
    place,
    direction: null,
    /** Where the trail begins and bends. A line for each straight part keeps the frames small. */
    corners: [],
    outOnTurn: Infinity,
    room: 0,
    wasTrapped: false,
    wasInControl: false,
    lastCloseCall: -Infinity,
    stats: { cutOffs: 0, closeCalls: 0 },
  }));
  for (const { seat, place } of riders) arena.put(place, seat);
  measureRoom();

  const rows = arena.rows();
  const introduction = (seat) => [`${arena.width} ${arena.height} ${seats} ${seat}`, ...rows];
  return {
    ...standings(),
    // The walls never change, so they are sent once. What a view leaves out stays as it was.
    view: { rows, ...view() },
    ask: riders.map(({ seat }) => ({
      seat,
      input: `${introduction(seat).join('\n')}\n${positions()}`,
      timeLimitMs: FIRST_REPLY_MS,
    })),
  };
}

function playTurn(replies) {
  turn++;
  const moves = replies.map(({ seat, kind, lines }) => {
    const rider = riders[seat];
    const word = kind === 'lines' ? (lines[0] ?? '').trim().toUpperCase() : null;
    const direction = Object.hasOwn(directions, word) ? directions[word] : null;
    return { rider, kind, direction, target: direction && moved(rider.place, direction) };
  });

  // All move at once, so every crash is judged before anything changes.
  const crashes = moves.map((move) => crashOf(move, moves));
  const crashed = moves.filter((_, index) => crashes[index]);
  for (const move of crashed) takeOut(move);
  for (const move of moves) if (!crashed.includes(move)) ride(move);
  for (const { rider } of crashed) arena.clearTrail(rider.seat);
  measureRoom();

  const events = crashes.filter(Boolean);
  const frame = { events, view: view() };
  if (riding().length > 1) {
    events.push(...riding().flatMap(remarksOn));
    const input = positions();
    return { ...frame, ...standings(), ask: riding().map(({ seat }) => ({ seat, input })) };
  }
  for (const { seat } of riding()) {
    events.push({
      seat,
      kind: 'win',
      weight: 'highlight',
      text: `{${seat}} is the last one riding`,
    });
  }
  const outlasting = (rider) => riders.filter((other) => other.outOnTurn > rider.outOnTurn);
  return { ...frame, ...standings(), ranks: riders.map((rider) => 1 + outlasting(rider).length) };
}

/** The event that ends this rider's match, or null. In its text, {0} stands for seat 0's name. */
function crashOf({ rider, kind, target }, moves) {
  const { seat } = rider;
  const event = (kind, weight, text) => ({ seat, kind, weight, text: `{${seat}} ${text}` });
  if (kind === 'timeout') return event(kind, 'warning', 'runs out of time, and is out');
  if (kind === 'crash') return event(kind, 'warning', 'stops running, and is out');
  if (!target)
    return event('invalid', 'warning', 'did not say UP, DOWN, LEFT or RIGHT, and is out');

  const content = arena.at(target);
  if (content === WALL) return event('out', 'highlight', 'hits the wall');
  if (content === seat) return event('out', 'highlight', 'runs into its own trail');
  if (content !== FREE) return event('out', 'highlight', `is cut off by {${content}}`);
  const rival = moves.find(
    (other) => other.rider !== rider && other.target && distance(other.target, target) === 0,
  );
  return rival ? event('out', 'highlight', `meets {${rival.rider.seat}} head on`) : null;
}

function takeOut({ rider, target }) {
  rider.outOnTurn = turn;
  const blocker = target && riders[arena.at(target)];
  if (blocker && blocker !== rider) blocker.stats.cutOffs++;
}

function ride({ rider, direction, target }) {
  if (direction !== rider.direction) rider.corners.push(rider.place);
  rider.direction = direction;
  rider.place = target;
  arena.put(target, rider.seat);
}

function measureRoom() {
  const room = arena.roomOf(riding());
  for (const rider of riders) rider.room = room[riding().indexOf(rider)] ?? 0;
}

const totalRoom = () => riders.reduce((total, { room }) => total + room, 0);

/** Commentary. Each remark is rationed, as the show has time to read out only a few. */
function remarksOn(rider) {
  const { seat } = rider;
  const remark = (kind, text) => [{ seat, kind, weight: 'notable', text: `{${seat}} ${text}` }];
  const isShort = (room) => room < TRAPPED_CELLS;
  if (!rider.wasTrapped && isShort(rider.room) && isShort(arena.roomOf([rider])[0])) {
    rider.wasTrapped = true;
    return remark('trapped', 'is boxed in, and running out of road');
  }
  if (!rider.wasInControl && rider.room > 0.65 * totalRoom()) {
    rider.wasInControl = true;
    return remark('control', `holds ${Math.round((100 * rider.room) / totalRoom())}% of the floor`);
  }
  const rival = riding().find((other) => distance(other.place, rider.place) === 1);
  if (rival && turn - rider.lastCloseCall > 10) {
    rider.lastCloseCall = turn;
    rider.stats.closeCalls++;
    if (seat < rival.seat) return remark('close-call', `and {${rival.seat}} are wheel to wheel`);
  }
  return [];
}

/** What every bot is told each turn. */
function positions() {
  const lineOf = (rider) =>
    riding().includes(rider) ? `${rider.place.x} ${rider.place.y}` : '-1 -1';
  return riders.map((rider) => `${lineOf(rider)}\n`).join('');
}

function standings() {
  return {
    turn,
    scores: riders.map(({ outOnTurn }) => Math.min(turn, outOnTurn - 1)),
    stats: riders.map(({ stats }) => stats),
  };
}

function view() {
  // The last frame keeps the trails of the final crash, so that the room can see how it ended.
  const isOver = riding().length <= 1;
  const withTrails = isOver ? riders.filter(({ outOnTurn }) => outOnTurn >= turn) : riding();
  return {
    things: riding().map(({ seat, place, direction }) => ({
      id: seat,
      seat,
      ...place,
      shape: 'arrow',
      facing: direction?.facing ?? (place.x < arena.width / 2 ? 0 : 180),
    })),
    lines: withTrails.flatMap(({ seat, corners, place }) =>
      corners.map((from, index) => {
        const to = corners[index + 1] ?? place;
        return { seat, from: [from.x, from.y], to: [to.x, to.y] };
      }),
    ),
    gauges: riders.map(({ room }) => [{ label: 'Room', value: room, max: totalRoom() || 1 }]),
  };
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

createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  console.log(JSON.stringify(message.replies ? playTurn(message.replies) : start(message)));
});
