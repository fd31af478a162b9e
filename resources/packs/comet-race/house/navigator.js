const { distance, driftsThrough, gateAfter, gatesToPass, me, readComets } = require('./race.js');

for (;;) {
  const comet = readComets()[me];
  const gate = gateAfter(comet.passed);
  const nextGate = gateAfter(comet.passed + 1);
  const isLast = comet.passed + 1 === gatesToPass;
  if (!isLast && driftsThrough(comet, gate, nextGate)) {
    console.log(`${nextGate.x - comet.x} ${nextGate.y - comet.y}`);
    continue;
  }

  // It pushes by the difference between the speed that it wants and the speed that it has.
  const scale = 1200 / (distance(comet, gate) || 1);
  const x = Math.round((gate.x - comet.x) * scale - comet.vx);
  const y = Math.round((gate.y - comet.y) * scale - comet.vy);
  const isSlow = Math.hypot(comet.vx, comet.vy) < 500;
  console.log(`${x} ${y}${isSlow && distance(comet, gate) > 3000 ? ' BOOST' : ''}`);
}
