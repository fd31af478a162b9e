const {
  distance,
  driftsThrough,
  gateAfter,
  gatesToPass,
  me,
  readComets,
  rocks,
} = require('./race.js');

/** Each try steers this far from the usual line, in radians, for its first few turns. */
const SWERVES = [0, -0.25, 0.25, -0.7, 0.7, -1.4, 1.4];
const TURNS_OF_SWERVE = 3;
/** How many turns a boost must save to be worth its energy. */
const PRICE_OF_ENERGY = 0.9;

/** The target itself, or a place beside a rock that is in the way. */
function wayTo(comet, target) {
  const length = distance(comet, target) || 1;
  const [forwardX, forwardY] = [(target.x - comet.x) / length, (target.y - comet.y) / length];
  for (const rock of rocks) {
    const ahead = (rock.x - comet.x) * forwardX + (rock.y - comet.y) * forwardY;
    const aside = (rock.y - comet.y) * forwardX - (rock.x - comet.x) * forwardY;
    if (ahead < 0 || ahead > length || Math.abs(aside) > 800) continue;
    const shift = aside > 0 ? -950 : 950;
    return { x: rock.x - forwardY * shift, y: rock.y + forwardX * shift };
  }
  return target;
}

/** The angle of the usual push: for the gate against the drift, or already for the gate after it. */
function usualAngle(comet) {
  const gate = gateAfter(comet.passed);
  const nextGate = gateAfter(comet.passed + 1);
  if (comet.passed + 1 < gatesToPass && driftsThrough(comet, gate, nextGate)) {
    return Math.atan2(nextGate.y - comet.y, nextGate.x - comet.x);
  }
  const target = wayTo(comet, gate);
  const scale = 1200 / (distance(comet, target) || 1);
  return Math.atan2(
    (target.y - comet.y) * scale - comet.vy,
    (target.x - comet.x) * scale - comet.vx,
  );
}

/** When in this turn, from 0 to 1, a comet first comes within `reach` of a place. Else null. */
function timeOfTouch({ x, y, vx, vy }, place, reach) {
  const [gapX, gapY] = [place.x - x, place.y - y];
  const speedSquared = vx * vx + vy * vy;
  const closing = gapX * vx + gapY * vy;
  const spare = closing ** 2 - speedSquared * (gapX * gapX + gapY * gapY - reach * reach);
  if (closing <= 0 || spare < 0) return null;
  const time = Math.max(0, (closing - Math.sqrt(spare)) / speedSquared);
  return time <= 1 ? time : null;
}

/** The turns that the next two gates take with this try. A knock counts as turns lost. */
function turnsTaken(start, rivals, { swerve, isBoost }) {
  const comet = { ...start };
  const goal = Math.min(start.passed + 2, gatesToPass);
  let lost = 0;
  for (let turn = 0; turn < 80; turn++) {
    const angle = usualAngle(comet) + (turn < TURNS_OF_SWERVE ? swerve : 0);
    const push = turn === 0 && isBoost ? 200 : 100;
    comet.vx += push * Math.cos(angle);
    comet.vy += push * Math.sin(angle);
    if (rocks.some((rock) => timeOfTouch(comet, rock, 720) !== null)) lost += 4;
    for (const rival of turn < 4 ? rivals : []) {
      // Rivals are taken to fly straight on.
      const place = { x: rival.x + rival.vx * turn, y: rival.y + rival.vy * turn };
      const closing = { ...comet, vx: comet.vx - rival.vx, vy: comet.vy - rival.vy };
      if (timeOfTouch(closing, place, 530) !== null)
        lost += Math.hypot(closing.vx, closing.vy) / 300;
    }
    const time = timeOfTouch(comet, gateAfter(comet.passed), 580);
    if (time !== null && ++comet.passed === goal) return turn + time + lost;
    comet.x += comet.vx;
    comet.y += comet.vy;
    comet.vx *= 0.9;
    comet.vy *= 0.9;
  }
  return Infinity;
}

for (;;) {
  const comets = readComets();
  const comet = comets[me];
  const rivals = comets.filter((rival) => rival !== comet && rival.passed >= 0);
  // Energy is cheap when a gate would overfill it, or when the race is about to end.
  const isPlenty = comet.energy > 6 || comet.passed + 1 === gatesToPass;
  const price = PRICE_OF_ENERGY * (isPlenty ? 0.5 : 1);

  const tries = (comet.energy > 0 ? [false, true] : [false]).flatMap((isBoost) =>
    SWERVES.map((swerve) => {
      const cost = turnsTaken(comet, rivals, { swerve, isBoost }) + (isBoost ? price : 0);
      return { swerve, isBoost, cost };
    }),
  );
  const best = tries.reduce((best, each) => (each.cost < best.cost ? each : best));
  const angle = usualAngle(comet) + best.swerve;
  const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => Math.round(1000 * part));
  console.log(`${x} ${y}${best.isBoost ? ' BOOST' : ''}`);
}
