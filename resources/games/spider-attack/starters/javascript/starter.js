// A starter bot for Spider Attack. Every hero chases the threat that is nearest to the base.
// Next: give each hero its own monster, and cast "SPELL WIND x y" when one gets too close.

// readline() is a global that waits for the next line, and ends the bot when the match is over.
const readNumbers = () => readline().split(' ').map(Number);

const [baseX, baseY] = readNumbers();
const [heroCount] = readNumbers();
// Where the heroes wait: a little way out from our corner.
const post = baseX === 0 ? { x: 3000, y: 3000 } : { x: baseX - 3000, y: baseY - 3000 };

for (;;) {
  const [health, mana] = readNumbers();
  readNumbers(); // The opponent's health and mana.
  const [entityCount] = readNumbers();

  let target = post;
  let nearest = Infinity;
  for (let index = 0; index < entityCount; index++) {
    // id type x y shieldLife isControlled health vx vy nearBase threatFor
    const [, type, x, y, , , , , , , threatFor] = readNumbers();
    const distance = Math.hypot(x - baseX, y - baseY);
    // Type 0 is a monster, and threatFor 1 means that it is heading for our base.
    if (type === 0 && threatFor === 1 && distance < nearest) {
      target = { x, y };
      nearest = distance;
    }
  }

  // Whatever goes to stderr is shown in the replay.
  console.error(`health ${health}, mana ${mana}`);
  for (let hero = 0; hero < heroCount; hero++) console.log(`MOVE ${target.x} ${target.y}`);
}
