// A starter bot for Spider Attack. Every hero chases the threat that is nearest to the base.
// Next: give each hero its own monster, and cast "SPELL WIND x y" when one gets too close.

/** A global that waits for the next line, and ends the bot when the match is over. */
declare function readline(): string;

interface Point {
  x: number;
  y: number;
}

interface Entity extends Point {
  type: number;
  threatFor: number;
}

const readNumbers = (): number[] => readline().split(' ').map(Number);

function readEntity(): Entity {
  // id type x y shieldLife isControlled health vx vy nearBase threatFor
  const [, type, x, y, , , , , , , threatFor] = readNumbers();
  return { type, x, y, threatFor };
}

const [baseX, baseY] = readNumbers();
const [heroCount] = readNumbers();
const fromBase = ({ x, y }: Point): number => Math.hypot(x - baseX, y - baseY);
// Where the heroes wait: a little way out from our corner.
const post: Point = baseX === 0 ? { x: 3000, y: 3000 } : { x: baseX - 3000, y: baseY - 3000 };

for (;;) {
  const [health, mana] = readNumbers();
  readNumbers(); // The opponent's health and mana.
  const entities = Array.from({ length: Number(readline()) }, readEntity);

  // Type 0 is a monster, and threatFor 1 means that it is heading for our base.
  const threats = entities.filter(({ type, threatFor }) => type === 0 && threatFor === 1);
  const target = threats.sort((first, second) => fromBase(first) - fromBase(second))[0] ?? post;

  // Whatever goes to stderr is shown in the replay.
  console.error(`health ${health}, mana ${mana}`);
  for (let hero = 0; hero < heroCount; hero++) console.log(`MOVE ${target.x} ${target.y}`);
}
