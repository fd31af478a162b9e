// A quick likeness of the referee. It rounds more simply, spawns nothing, and lets a monster that
// is blown out of a zone walk on with the wind, since its true heading is random.

const {
  away,
  home,
  isOnMap,
  isWithin,
  keepOnMap,
  lengthOf,
  place,
  placeToward,
  rules,
} = require('./rules.js');
const { Action } = require('./world.js');

/** Plays the orders that the heroes hold. */
function playTurn(world) {
  const { ours, theirs } = world;
  world.depth++;
  enchantAndMove(ours, theirs);
  enchantAndMove(theirs, ours);
  ours.mana += attack(world, ours);
  theirs.mana += attack(world, theirs);
  blow(world, ours, theirs);
  blow(world, theirs, ours);
  settleHeroes(ours);
  settleHeroes(theirs);
  for (let index = world.monsterCount - 1; index >= 0; index--) {
    const monster = world.monsters[index];
    // The dead advance too, which clears this turn's spells from a slot that will be used again.
    if (!advanceMonster(monster) || monster.health <= 0) world.removeMonster(index);
    else if (isWithin(monster, away, rules.strikeRadius)) {
      world.firstStrikeDepth ||= world.depth;
      world.strikes++;
      world.removeMonster(index);
    }
  }
}

function enchantAndMove(side, foe) {
  for (const hero of side.heroes) {
    if (hero.daze === 1) hero.order(Action.move, foe.base.x, foe.base.y);
    const { action, aim, target } = hero;
    if (action !== Action.move) side.mana -= rules.spellCost;
    else if (isWithin(hero, aim, rules.heroSpeed)) place(hero, aim.x, aim.y);
    else placeToward(hero, hero, aim, rules.heroSpeed);
    keepOnMap(hero);

    if (action === Action.shield) target.shield = rules.shieldTurns + 1;
    if (action !== Action.control) continue;
    if (foe.heroes.includes(target)) target.daze = 2;
    else target.isControlled = true;
  }
}

/** Returns the mana earned. */
function attack(world, side) {
  let earned = 0;
  for (const hero of side.heroes) {
    for (let index = 0; index < world.monsterCount; index++) {
      const monster = world.monsters[index];
      if (!isWithin(hero, monster, rules.attackRadius) || !isOnMap(monster)) continue;
      monster.health -= rules.damage;
      earned += rules.damage;
    }
  }
  return earned;
}

function blow(world, side, foe) {
  for (const hero of side.heroes) {
    if (hero.action !== Action.wind) continue;
    for (const enemy of foe.heroes) catchGust(enemy, hero);
    for (let index = 0; index < world.monsterCount; index++) {
      const monster = world.monsters[index];
      if (catchGust(monster, hero)) monster.isPushed = true;
    }
  }
}

function catchGust(entity, caster) {
  const isProtected = entity.shield > 0 && entity.shield <= rules.shieldTurns;
  if (isProtected || !isWithin(entity, caster, rules.windRadius) || !isOnMap(entity)) return false;
  const x = caster.aim.x - caster.x;
  const y = caster.aim.y - caster.y;
  const scale = rules.windThrow / (lengthOf(x, y) || 1);
  place(entity.gust, entity.gust.x + x * scale, entity.gust.y + y * scale);
  return true;
}

function rideGust(entity) {
  place(entity, entity.x + entity.gust.x, entity.y + entity.gust.y);
  place(entity.gust, 0, 0);
}

function settleHeroes(side) {
  for (const hero of side.heroes) {
    rideGust(hero);
    keepOnMap(hero);
    if (hero.shield > 0) hero.shield--;
    if (hero.daze > 0) hero.daze--;
  }
}

function zoneAround(monster) {
  if (isWithin(monster, away, rules.zoneRadius)) return away;
  return isWithin(monster, home, rules.zoneRadius) ? home : null;
}

function head(monster, x, y) {
  const scale = rules.monsterSpeed / (lengthOf(x, y) || 1);
  monster.vx = (x * scale) | 0;
  monster.vy = (y * scale) | 0;
}

/** Returns whether the monster is still in play. */
function advanceMonster(monster) {
  if (monster.isPushed) {
    if (zoneAround(monster)) head(monster, monster.gust.x, monster.gust.y);
    rideGust(monster);
    if (zoneAround(monster)) keepOnMap(monster);
  } else place(monster, monster.x + monster.vx, monster.y + monster.vy);

  const base = monster.isControlled ? away : zoneAround(monster);
  if (base) head(monster, base.x - monster.x, base.y - monster.y);
  monster.isPushed = monster.isControlled = false;
  if (monster.shield > 0) monster.shield--;

  const { x, y } = monster;
  const { margin } = rules;
  return (
    x >= -margin &&
    y >= -margin &&
    x <= away.x + margin &&
    y <= away.y + margin &&
    !isWithin(monster, home, rules.strikeRadius)
  );
}

module.exports = { advanceMonster, playTurn };
