const { gateAfter, me, readComets } = require('./race.js');

for (;;) {
  const { x, y, vx, vy, passed } = readComets()[me];
  const gate = gateAfter(passed);
  console.log(`${gate.x - x - 2 * vx} ${gate.y - y - 2 * vy}`);
}
