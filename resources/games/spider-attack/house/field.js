// What the house bots share. They see the map as if their base were the one at (0, 0).

const home = { x: 0, y: 0 };
const away = { x: 17630, y: 9000 };

const readNumbers = () => readline().split(' ').map(Number);
const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);
const nearest = (things, to) => things.toSorted((a, b) => distance(a, to) - distance(b, to))[0];

const [baseX] = readNumbers();
readline();
const oriented = ({ x, y }) => (baseX === 0 ? { x, y } : { x: away.x - x, y: away.y - y });

function readEntity() {
  const [id, type, x, y, shield, controlled, health, vx, vy, , threatFor] = readNumbers();
  const next = oriented({ x: x + vx, y: y + vy });
  return { id, type, ...oriented({ x, y }), next, shield, controlled, health, threatFor };
}

/** Calls `decide` in every turn, and prints the three commands that it returns. */
function play(decide) {
  for (let turn = 1; ; turn++) {
    const [, mana] = readNumbers();
    const [, enemyMana] = readNumbers();
    const entities = Array.from({ length: Number(readline()) }, readEntity);
    const [monsters, heroes, enemies] = [0, 1, 2].map((type) =>
      entities.filter((entity) => entity.type === type),
    );
    print(decide({ turn, mana, enemyMana, monsters, heroes, enemies }).join('\n'));
  }
}

function coordinates(point) {
  const { x, y } = oriented(point);
  return `${Math.round(x)} ${Math.round(y)}`;
}

/** For each hero, a monster to fight or nothing. The monsters nearest home are seen to first. */
function assignPrey(heroes, monsters, reach) {
  const urgency = (monster) => distance(monster, home) - (monster.threatFor === 1 ? 3000 : 0);
  const prey = monsters
    .filter((monster) => monster.threatFor !== 2 && distance(monster, home) < reach)
    .sort((first, second) => urgency(first) - urgency(second));
  const assigned = new Map();
  for (const monster of prey) {
    const isPressing =
      distance(monster, home) < 5000 && monster.health > distance(monster, home) / 250;
    for (let needed = isPressing ? 2 : 1; needed > 0; needed--) {
      const free = heroes.filter((hero) => !assigned.has(hero));
      if (free.length > 0) assigned.set(nearest(free, monster), monster);
    }
  }
  return heroes.map((hero) => assigned.get(hero));
}

module.exports = { assignPrey, away, coordinates, distance, home, nearest, play };
