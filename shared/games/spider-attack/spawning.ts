import { minus, mirrored, scaled, truncated, type Vector, zoneRadius } from './geometry';
import { monsterSpeed, noGoals, type Turn } from './state';

/** Just above the map. Each has a mirrored twin just below it. */
export const gates: readonly Vector[] = [
  { x: 8815, y: -799 },
  { x: 12815, y: -799 },
];

const turnsPerWave = 5;
const firstAimedTurn = 200;
const widestAngle = (5 * Math.PI) / 12;

export function spawnWave(turn: Turn): void {
  const wave = (turn.number - 1) / turnsPerWave;
  if (!Number.isInteger(wave)) return;
  const health = 10 + Math.floor(wave / 2);
  for (const gate of gates) {
    const velocity = truncated(scaled(drawHeading(turn, gate), monsterSpeed));
    spawn(turn, gate, velocity, health);
    spawn(turn, mirrored(gate), minus({ x: 0, y: 0 }, velocity), health);
  }
}

function drawHeading({ number, random }: Turn, gate: Vector): Vector {
  if (number < firstAimedTurn) {
    const angle = random.double() * widestAngle * 2 - widestAngle;
    return { x: -Math.sin(angle), y: Math.cos(angle) };
  }
  const aim = { x: random.below(zoneRadius), y: random.below(zoneRadius) };
  const isFlipped = random.boolean();
  // The original draws an angle here too, and makes no use of it.
  random.double();
  return minus(isFlipped ? mirrored(aim) : aim, gate);
}

function spawn(turn: Turn, position: Vector, velocity: Vector, health: number): void {
  turn.monsters.push({
    id: turn.nextId++,
    owner: null,
    position,
    shield: 0,
    goals: noGoals,
    fullHealth: health,
    health,
    velocity,
    nextGoals: noGoals,
    isPushed: false,
    forecast: null,
    fate: null,
  });
}
