// How a side defends. It commands our defenders, and the enemy's in every imagined future.

const {
  gap,
  home,
  isOnMap,
  isWithin,
  mirrored,
  place,
  placeToward,
  rules,
  squaredGap,
} = require('./rules.js');
const { Action } = require('./world.js');

const watchRadius = 7000;
const intruderRadius = 7500;
const pastureRadius = 3200;
/** With this much mana, an enemy that cannot be seen may be on its way. */
const raidMana = 50;
const spareMana = 60;
const clearingRadius = 4200;
/** A monster with an enemy beside it counts as only this share of its distance from the base. */
const escortedShare = 0.6;

const homePosts = {
  patrol: [
    { x: 5300, y: 1900 },
    { x: 4000, y: 4000 },
    { x: 1900, y: 5300 },
  ],
  pastures: [
    { x: 7600, y: 1800 },
    { x: 4600, y: 6800 },
    { x: 7000, y: 4800 },
  ],
};
const awayPosts = {
  patrol: homePosts.patrol.map(mirrored),
  pastures: homePosts.pastures.map(mirrored),
};

/** For each number of defenders, every way to deal the duties out. */
const dealings = [
  [[]],
  [[0]],
  [
    [0, 1],
    [1, 0],
  ],
  [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
  ],
];

const duties = Array.from({ length: 3 }, () => ({ at: { x: 0, y: 0 }, role: '', prey: null }));
let dutyCount = 0;
const spot = { x: 0, y: 0 };

/** Gives an order to each of the side's heroes. */
function defend(world, side, foe) {
  const { heroes } = side;
  listDuties(world, side, foe);
  const dealing = cheapestDealing(heroes);
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index];
    const { at, role, prey } = duties[dealing[index]];
    hero.role = role;
    if (prey) hunt(world, hero, prey);
    else hero.order(Action.move, at.x, at.y);
  }
  windInEmergency(world, side, foe);
}

/** One duty for each hero, by priority: guard, shadow, patrol, farm. */
function listDuties(world, side, foe) {
  const { base, heroes } = side;
  const posts = base === home ? homePosts : awayPosts;
  dutyCount = 0;
  for (let index = 0; index < world.monsterCount; index++) world.monsters[index].isClaimed = false;

  while (dutyCount < heroes.length) {
    const threat = worstThreat(world, base, foe);
    if (!threat) break;
    addDuty('Guard', threat, threat);
    const isWindless = threat.shield > 0 || side.mana < rules.spellCost;
    if (isWindless && outlasts(threat, base)) addDuty('Guard', threat, threat);
  }

  let isWary = foe.mana >= raidMana;
  for (const enemy of foe.heroes) {
    if (!isWithin(enemy, base, intruderRadius)) continue;
    isWary = true;
    placeToward(spot, enemy, base, rules.heroSpeed);
    addDuty('Shadow', spot, nearestPrey(world, enemy, rules.windRadius + rules.monsterSpeed));
  }

  if (isWary && dutyCount < heroes.length) {
    const post = posts.patrol[((world.turn + world.depth) >> 2) % posts.patrol.length];
    addDuty('Patrol', post, nearestPrey(world, base, watchRadius));
  }

  while (dutyCount < heroes.length) {
    const pasture = freestPasture(posts.pastures, heroes);
    addDuty('Farm', pasture, nearestPrey(world, pasture, pastureRadius));
  }
}

function addDuty(role, post, prey) {
  if (dutyCount === duties.length) return;
  const duty = duties[dutyCount++];
  if (prey) place(duty.at, prey.x, prey.y);
  else place(duty.at, post.x, post.y);
  duty.role = role;
  duty.prey = prey;
  if (prey) prey.isClaimed = true;
}

/** The pasture by a spawn gate that is furthest from the duties listed so far. */
function freestPasture(pastures, heroes) {
  let best = pastures[0];
  let bestRoom = -1;
  for (let option = 0; option < Math.max(2, heroes.length); option++) {
    let room = 2 ** 29;
    for (let index = 0; index < dutyCount; index++)
      room = Math.min(room, squaredGap(duties[index].at, pastures[option]));
    if (room <= bestRoom) continue;
    best = pastures[option];
    bestRoom = room;
  }
  return best;
}

function nearestPrey(world, centre, radius) {
  let prey = null;
  let least = radius * radius;
  for (let index = 0; index < world.monsterCount; index++) {
    const monster = world.monsters[index];
    const distance = squaredGap(monster, centre);
    if (distance >= least || monster.isClaimed || !isOnMap(monster)) continue;
    prey = monster;
    least = distance;
  }
  return prey;
}

/** The monster that could strike soonest, counting the wind of any enemy that is close to it. */
function worstThreat(world, base, foe) {
  let worst = null;
  let least = watchRadius;
  for (let index = 0; index < world.monsterCount; index++) {
    const monster = world.monsters[index];
    if (monster.isClaimed || !isWithin(monster, base, watchRadius) || !isOnMap(monster)) continue;
    const isEscorted =
      foe.mana >= rules.spellCost &&
      foe.heroes.some((enemy) => isWithin(enemy, monster, rules.spellRange));
    if (!isEscorted && !threatens(monster, base)) continue;
    const distance = gap(monster, base) * (isEscorted ? escortedShare : 1);
    if (distance >= least) continue;
    worst = monster;
    least = distance;
  }
  return worst;
}

/** Whether the monster is in the base's zone, or about to walk into it. */
function threatens(monster, base) {
  const turns = 3;
  place(spot, monster.x + turns * monster.vx, monster.y + turns * monster.vy);
  return (
    isWithin(monster, base, rules.zoneRadius) ||
    (isWithin(spot, base, rules.zoneRadius) && isOnMap(spot))
  );
}

const turnsToStrike = (monster, base) =>
  Math.ceil((gap(monster, base) - rules.strikeRadius) / rules.monsterSpeed);

/** Whether one hero, who needs a moment to get there, would be too slow to kill it. */
const outlasts = (monster, base) =>
  monster.health > rules.damage * (turnsToStrike(monster, base) - 2);

function cheapestDealing(heroes) {
  let cheapest = null;
  let least = Infinity;
  for (const dealing of dealings[heroes.length]) {
    let total = 0;
    for (let index = 0; index < heroes.length; index++)
      total += squaredGap(heroes[index], duties[dealing[index]].at);
    if (total >= least) continue;
    cheapest = dealing;
    least = total;
  }
  return cheapest;
}

/** Heads the monster off, and once there stands where a second one is hit as well. */
function hunt(world, hero, prey) {
  const reach = rules.heroSpeed + rules.attackRadius;
  place(spot, prey.x, prey.y);
  let turns = 0;
  while (turns < 8 && !isWithin(hero, spot, reach + turns * rules.heroSpeed)) {
    place(spot, spot.x + prey.vx, spot.y + prey.vy);
    turns++;
  }
  hero.order(Action.move, spot.x, spot.y, prey);
  if (turns > 0) return;

  // Ahead of it, the hero can still hit it after a turn spent on a spell.
  place(spot, prey.x + 1.5 * prey.vx, prey.y + 1.5 * prey.vy);
  if (isWithin(hero, spot, rules.heroSpeed)) hero.order(Action.move, spot.x, spot.y, prey);

  for (let index = 0; index < world.monsterCount; index++) {
    const other = world.monsters[index];
    if (other === prey || !isWithin(other, prey, 2 * rules.attackRadius - 10)) continue;
    place(spot, (prey.x + other.x) / 2, (prey.y + other.y) / 2);
    if (isWithin(hero, spot, rules.heroSpeed)) return hero.order(Action.move, spot.x, spot.y, prey);
  }
}

function windInEmergency(world, side, foe) {
  const { base, heroes } = side;
  let { mana } = side;
  for (const hero of heroes) {
    if (hero.daze > 0 || mana < rules.spellCost) continue;
    for (let index = 0; index < world.monsterCount; index++) {
      const monster = world.monsters[index];
      if (monster.shield > 0 || !isWithin(hero, monster, rules.windRadius)) continue;
      if (!isOnMap(monster) || !isEmergency(world, monster, hero, side, foe)) continue;
      hero.role = 'Repel';
      hero.order(Action.wind, hero.x + monster.x - base.x, hero.y + monster.y - base.y, monster);
      mana -= rules.spellCost;
      break;
    }
  }
}

/** Whether the monster is about to walk, be blown or be shielded into the base. */
function isEmergency(world, monster, hero, { base, mana }, foe) {
  if (monster.health <= rules.damage && isWithin(hero, monster, rules.attackRadius)) return false;
  const turns = turnsToStrike(monster, base);
  if (turns <= 2 && monster.health > rules.damage * turns) return true;
  if (foe.mana < rules.spellCost) return false;

  const distance = gap(monster, base);
  // With mana to spare we do not wait for the last moment. The enemy is not credited with this, or
  // every attack would look hopeless and none would be tried.
  if (base === home && mana >= spareMana && distance < clearingRadius) return true;
  for (const enemy of foe.heroes) {
    if (isWithin(enemy, monster, rules.windRadius)) {
      const isAhead = gap(enemy, base) < distance - rules.monsterSpeed;
      const winds = isAhead && foe.mana >= 2 * rules.spellCost ? 2 : 1;
      if (distance < winds * rules.windThrow) return true;
    }
    const canShield = world.hasEverySpell && isWithin(enemy, monster, rules.spellRange);
    if (canShield && distance < rules.zoneRadius && outlasts(monster, base)) return true;
  }
  return false;
}

module.exports = { defend, hunt };
