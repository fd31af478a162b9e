// What the attacker can set out to do. A goal lasts as many turns as it needs, so a search over
// goals sees much further than one over single moves.

const { hunt } = require('./defence.js');
const { away, isOnMap, isWithin, place, placeToward, rules } = require('./rules.js');
const { Action } = require('./world.js');

/** From this far ahead, a monster is within a wind's reach both before and after its throw. */
const doubleWindGap = rules.windThrow / 2;
/** Two winds from within this distance leave the defenders a turn or two at most. */
const doubleWindRange = 5800;
const lineUpRange = 8200;
const interestRadius = 4200;

/** At either end of the rim of the enemy's zone. */
const lookouts = [
  { x: 12400, y: 7300 },
  { x: 15800, y: 3700 },
];
const pasture = { x: 9200, y: 7000 };
const places = [...lookouts, { x: 13600, y: 5000 }, { x: 12800, y: 1900 }, pasture];

const Progress = Object.freeze({ impossible: 0, underWay: 1, done: 2 });
const spot = { x: 0, y: 0 };

const canPay = (world, spells) => world.ours.mana >= spells * rules.spellCost;
const canEnchant = (world, hero, target) =>
  world.hasEverySpell &&
  canPay(world, 1) &&
  target.shield === 0 &&
  isOnMap(target) &&
  isWithin(hero, target, rules.spellRange);
const canBlow = (world, hero, monster) =>
  canPay(world, 1) &&
  monster.shield === 0 &&
  isOnMap(monster) &&
  isWithin(hero, monster, rules.windRadius);

function walk(hero, to, target) {
  hero.order(Action.move, to.x, to.y, target);
  return isWithin(hero, to, rules.heroSpeed) ? Progress.done : Progress.underWay;
}

function blow(hero, monster) {
  hero.order(Action.wind, hero.x + away.x - monster.x, hero.y + away.y - monster.y, monster);
}

/** Walks to 1,100 from where the monster will be, on the side that faces `toward`. */
function flank(hero, monster, toward) {
  for (let turns = 1; turns <= 6; turns++) {
    place(spot, monster.x + turns * monster.vx, monster.y + turns * monster.vy);
    placeToward(spot, spot, toward, doubleWindGap);
    if (isWithin(hero, spot, turns * rules.heroSpeed)) break;
  }
  return walk(hero, spot, monster);
}

// Each of these gives the hero its order for one turn. `elapsed` counts the goal's earlier turns.

function goToPlace(world, hero, point, elapsed) {
  const progress = walk(hero, point, null);
  return elapsed >= 2 ? Progress.done : progress;
}

function goToMonster(world, hero, monster) {
  hunt(world, hero, monster);
  return isWithin(hero, monster, rules.heroSpeed + rules.attackRadius)
    ? Progress.done
    : Progress.underWay;
}

function stalk(world, hero, monster) {
  return canPay(world, 1) ? flank(hero, monster, hero) : Progress.impossible;
}

function doubleWind(world, hero, monster, elapsed) {
  if (elapsed > 0 && hero.action === Action.wind) return wind(world, hero, monster);
  if (!canPay(world, 2) || monster.shield > 0 || !isWithin(monster, away, lineUpRange))
    return Progress.impossible;
  placeToward(spot, monster, away, rules.windThrow);
  const isLinedUp = canBlow(world, hero, monster) && isWithin(hero, spot, rules.windRadius);
  if (isLinedUp && isWithin(monster, away, doubleWindRange)) blow(hero, monster);
  else flank(hero, monster, away);
  return Progress.underWay;
}

function wind(world, hero, monster) {
  if (!canBlow(world, hero, monster)) return Progress.impossible;
  blow(hero, monster);
  return Progress.done;
}

function shield(world, hero, monster) {
  if (!canEnchant(world, hero, monster) || !isWithin(monster, away, rules.baseSight))
    return Progress.impossible;
  hero.order(Action.shield, monster.x, monster.y, monster);
  return Progress.done;
}

function controlMonster(world, hero, monster) {
  if (!canEnchant(world, hero, monster) || isWithin(monster, away, rules.zoneRadius))
    return Progress.impossible;
  hero.order(Action.control, away.x, away.y, monster);
  return Progress.done;
}

function controlDefender(world, hero, defender) {
  if (!canEnchant(world, hero, defender) || defender.id < 0) return Progress.impossible;
  hero.order(Action.control, 0, 0, defender);
  return Progress.done;
}

const placeAt = (world, index) => places[index];
const monsterWithId = (world, id) => world.findMonster(id);
const defenderAt = (world, index) => world.theirs.heroes[index];

/** A goal is one of these kinds, with a number that `find` turns into its subject. */
const kinds = [
  { name: 'Scout', find: placeAt, steer: goToPlace },
  { name: 'Hunt', find: monsterWithId, steer: goToMonster },
  { name: 'Stalk', find: monsterWithId, steer: stalk },
  { name: 'Double wind', find: monsterWithId, steer: doubleWind },
  { name: 'Wind', find: monsterWithId, steer: wind },
  { name: 'Shield', find: monsterWithId, steer: shield },
  { name: 'Control', find: monsterWithId, steer: controlMonster },
  { name: 'Control', find: defenderAt, steer: controlDefender },
];
const kindOf = (goal) => kinds[goal % kinds.length];
const subjectOf = (goal) => (goal / kinds.length) | 0;
const monsterIdOf = (goal) => (kindOf(goal).find === monsterWithId ? subjectOf(goal) : null);

/** Writes the goals worth trying into `goals`, each packed in an integer. Returns how many. */
function listGoals(world, goals) {
  const hero = world.ours.heroes[0];
  let count = 0;
  for (let kind = 0; kind < kinds.length; kind++) {
    const { find } = kinds[kind];
    if (find === monsterWithId) {
      for (let index = 0; index < world.monsterCount; index++) {
        const monster = world.monsters[index];
        if (isWithin(hero, monster, interestRadius))
          goals[count++] = monster.id * kinds.length + kind;
      }
    } else {
      const { length } = find === placeAt ? places : world.theirs.heroes;
      for (let index = 0; index < length; index++) goals[count++] = index * kinds.length + kind;
    }
  }
  return count;
}

/** Gives the attacker this turn's order on its way to the goal. */
function steer(world, goal, elapsed) {
  const kind = kindOf(goal);
  const hero = world.ours.heroes[0];
  const subject = kind.find(world, subjectOf(goal));
  hero.role = kind.name;
  return subject ? kind.steer(world, hero, subject, elapsed) : Progress.impossible;
}

module.exports = { Progress, listGoals, lookouts, monsterIdOf, pasture, steer };
