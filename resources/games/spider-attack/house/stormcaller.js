const { assignPrey, away, coordinates, distance, home, nearest, play } = require('./field.js');

const spellCost = 10;
const windRadius = 1280;
const spellRange = 2200;
const posts = [
  { x: 5400, y: 2000 },
  { x: 2600, y: 5000 },
];
const pasture = { x: 8815, y: 6500 };
const ambushes = [
  { x: 12600, y: 7800 },
  { x: 15800, y: 4200 },
];

let isRaiding = false;
// Bots are not told the league, and a spell that it lacks loses the match. Fog proves that
// WIND is allowed, and a shielded or controlled entity that every spell is.
let hasWind = false;
let hasEverySpell = false;
let mana = 0;

function cast(spell) {
  mana -= spellCost;
  return `SPELL ${spell}`;
}

function defend(hero, prey, post, enemies) {
  if (!prey) return `MOVE ${coordinates(post)}`;
  const isContested = enemies.some((enemy) => distance(enemy, prey) < spellRange);
  const isDire = distance(prey, home) < (isContested ? 4000 : 1600) && prey.health > 2;
  if (isDire && mana >= spellCost && !prey.shield && distance(hero, prey) <= windRadius) {
    return cast(`WIND ${coordinates(away)} Not today`);
  }
  return `MOVE ${coordinates(prey.next)}`;
}

function raid(hero, { turn, monsters }) {
  const pawns = monsters.filter((pawn) => !pawn.shield && distance(pawn, away) < 7500);
  const spell = mana >= 2 * spellCost && chooseSpell(hero, pawns);
  if (spell) return cast(spell);

  const pawn = nearest(pawns, hero);
  if (!pawn) return `MOVE ${coordinates(ambushes[Math.floor(turn / 7) % 2])}`;
  // Behind it: near enough for a wind, and too far to wound it.
  const share = 1000 / Math.max(1, distance(pawn.next, away));
  const { x, y } = pawn.next;
  return `MOVE ${coordinates({ x: x + (x - away.x) * share, y: y + (y - away.y) * share })}`;
}

function chooseSpell(hero, pawns) {
  const inRange = pawns.filter((pawn) => hasEverySpell && distance(pawn, hero) <= spellRange);
  const runner = inRange.find(
    (pawn) => distance(pawn, away) < 5000 && pawn.health > distance(pawn, away) / 200,
  );
  if (runner) return `SHIELD ${runner.id} Run!`;

  const caught = pawns.find((pawn) => distance(pawn, hero) <= windRadius);
  if (caught) {
    const aim = { x: hero.x + away.x - caught.x, y: hero.y + away.y - caught.y };
    return `WIND ${coordinates(aim)} Fly!`;
  }
  const stray = inRange.find((pawn) => pawn.threatFor !== 2 && pawn.health > 12);
  return stray && `CONTROL ${stray.id} ${coordinates(away)} This way`;
}

function graze(hero, monsters) {
  const wild = monsters.filter(
    (monster) => distance(monster, home) > 6000 && monster.threatFor !== 2,
  );
  return `MOVE ${coordinates(nearest(wild, hero)?.next ?? pasture)}`;
}

play((view) => {
  const { turn, heroes, monsters, enemies } = view;
  if (turn === 1) hasWind = enemies.length === 0;
  mana = hasWind ? view.mana : 0;
  hasEverySpell ||= [...heroes, ...monsters, ...enemies].some(
    (one) => one.shield || one.controlled,
  );
  isRaiding = isRaiding ? mana >= 2 * spellCost : turn > 60 && mana >= 10 * spellCost;

  const [raider, ...guards] = heroes;
  const defence = assignPrey(guards, monsters, isRaiding ? 6500 : 8000).map((prey, index) =>
    defend(guards[index], prey, posts[index], enemies),
  );
  return [isRaiding ? raid(raider, view) : graze(raider, monsters), ...defence];
});
