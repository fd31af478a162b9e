// What is probably in the fog: things seen lately, and the mirror twins of monsters.

const { home, isOnMap, isWithin, mirrored, rules } = require('./rules.js');
const { advanceMonster } = require('./simulation.js');
const { Monster } = require('./world.js');

const heroMemoryTurns = 3;
const monsterMemoryTurns = 6;
const firstMonsterId = 6;
const topGates = [
  { x: 8815, y: -799 },
  { x: 12815, y: -799 },
];
const gates = [...topGates, ...topGates.map(mirrored)];

const waveOf = (id) => Math.floor((id - firstMonsterId) / 4);

/** Whether it has walked straight from a gate. If so, its twin set out on the mirrored path. */
function isOnFirstCourse({ id, x, y, vx, vy }, turn) {
  const steps = turn - 2 - 5 * waveOf(id);
  return gates.some((gate) => gate.x + steps * vx === x && gate.y + steps * vy === y);
}

function twinOf(monster) {
  const { id, vx, vy } = monster;
  const health = 10 + Math.floor(waveOf(id) / 2);
  return new Monster().copy({
    ...mirrored(monster),
    id: id ^ 1,
    vx: -vx,
    vy: -vy,
    health,
    shield: 0,
  });
}

class Memory {
  /** By id: the entity, and the last turn in which there was evidence of it. */
  #monsters = new Map();
  #enemies = new Map();
  /** Monsters that were seen, or missed where they should have been. Symmetry says no more of them. */
  #checked = new Set();

  get monsters() {
    return Array.from(this.#monsters.values(), ({ entity }) => entity);
  }

  get enemies() {
    return Array.from(this.#enemies.values(), ({ entity }) => entity);
  }

  update({ turn, heroes, enemies, monsters }) {
    const isInSight = (point) =>
      isOnMap(point) &&
      (isWithin(point, home, rules.baseSight) ||
        heroes.some((hero) => isWithin(point, hero, rules.heroSight)));

    for (const [id, { entity }] of this.#monsters)
      if (!advanceMonster(entity)) this.#monsters.delete(id);
    for (const entity of monsters) {
      this.#monsters.set(entity.id, { entity, turn });
      this.#checked.add(entity.id);
    }
    for (const twin of monsters.filter((monster) => isOnFirstCourse(monster, turn)).map(twinOf)) {
      if (this.#checked.has(twin.id)) continue;
      if (isInSight(twin)) this.#checked.add(twin.id);
      else this.#monsters.set(twin.id, { entity: twin, turn });
    }
    for (const entity of enemies) this.#enemies.set(entity.id, { entity, turn });

    for (const [id, known] of this.#monsters) {
      const age = turn - known.turn;
      if (age > monsterMemoryTurns || (age > 0 && isInSight(known.entity)))
        this.#monsters.delete(id);
    }
    for (const [id, known] of this.#enemies) {
      if (turn - known.turn > heroMemoryTurns) this.#enemies.delete(id);
    }
  }
}

module.exports = { Memory };
