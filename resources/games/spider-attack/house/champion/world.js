// A position to think with. Its objects are made once and overwritten, so that a search gives the
// garbage collector nothing to do.

const { away, home, place } = require('./rules.js');

const Action = Object.freeze({ move: 0, wind: 1, shield: 2, control: 3 });
const maxMonsters = 48;

class Monster {
  id = 0;
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  health = 0;
  shield = 0;
  // These last for one turn.
  gust = { x: 0, y: 0 };
  isPushed = false;
  isControlled = false;
  isClaimed = false;

  copy({ id, x, y, vx, vy, health, shield }) {
    this.id = id;
    place(this, x, y);
    this.vx = vx | 0;
    this.vy = vy | 0;
    this.health = health;
    this.shield = shield;
    return this;
  }
}

class Hero {
  x = 0;
  y = 0;
  id = 0;
  shield = 0;
  /** Counts down from the CONTROL spell. At 1, the hero obeys it. */
  daze = 0;
  action = Action.move;
  aim = { x: 0, y: 0 };
  target = null;
  role = '';
  gust = { x: 0, y: 0 };

  constructor({ id, x, y, shield, daze }) {
    place(this, x, y);
    this.id = id;
    this.shield = shield;
    this.daze = daze;
  }

  order(action, x, y, target = null) {
    this.action = action;
    place(this.aim, x, y);
    this.target = target;
  }
}

class Side {
  mana = 0;
  heroes = [];

  constructor(base) {
    this.base = base;
  }
}

class World {
  ours = new Side(home);
  theirs = new Side(away);
  /** Only the first `monsterCount` are in play. */
  monsters = Array.from({ length: maxMonsters }, () => new Monster());
  monsterCount = 0;
  hasEverySpell = false;
  /** The match's turn, and how many turns have been imagined beyond it. */
  turn = 0;
  depth = 0;
  // What the imagined turns have brought. See `scoreOf` in search.js.
  firstStrikeDepth = 0;
  strikes = 0;
  pressure = 0;
  income = 0;

  reset({ turn, mana, enemyMana, hasEverySpell }, heroes, enemies, monsters) {
    this.turn = turn;
    this.hasEverySpell = hasEverySpell;
    this.depth = this.firstStrikeDepth = this.strikes = this.pressure = this.income = 0;
    this.ours.mana = mana;
    this.ours.heroes = heroes.map((hero) => new Hero(hero));
    this.theirs.mana = enemyMana;
    this.theirs.heroes = enemies.map((hero) => new Hero(hero));
    this.monsterCount = Math.min(monsters.length, maxMonsters);
    for (let index = 0; index < this.monsterCount; index++)
      this.monsters[index].copy(monsters[index]);
  }

  findMonster(id) {
    for (let index = 0; index < this.monsterCount; index++) {
      if (this.monsters[index].id === id) return this.monsters[index];
    }
    return null;
  }

  removeMonster(index) {
    const removed = this.monsters[index];
    this.monsters[index] = this.monsters[--this.monsterCount];
    this.monsters[this.monsterCount] = removed;
  }
}

/** Numbered copies of a world in which we have one hero, all in one block of memory. */
class Snapshots {
  constructor(capacity, monstersEach) {
    this.size = 8 + 4 * 4 + 7 * monstersEach;
    this.cells = new Int32Array(capacity * this.size);
  }

  save(number, world) {
    const { cells } = this;
    const { ours, theirs } = world;
    let at = number * this.size;
    cells[at++] = world.depth;
    cells[at++] = world.firstStrikeDepth;
    cells[at++] = world.strikes;
    cells[at++] = world.pressure;
    cells[at++] = world.income;
    cells[at++] = world.monsterCount;
    cells[at++] = ours.mana;
    cells[at++] = theirs.mana;
    for (let index = 0; index <= theirs.heroes.length; index++) {
      const hero = index === 0 ? ours.heroes[0] : theirs.heroes[index - 1];
      cells[at++] = hero.x;
      cells[at++] = hero.y;
      cells[at++] = hero.shield;
      cells[at++] = hero.daze;
    }
    for (let index = 0; index < world.monsterCount; index++) {
      const monster = world.monsters[index];
      cells[at++] = monster.id;
      cells[at++] = monster.x;
      cells[at++] = monster.y;
      cells[at++] = monster.vx;
      cells[at++] = monster.vy;
      cells[at++] = monster.health;
      cells[at++] = monster.shield;
    }
  }

  restore(number, world) {
    const { cells } = this;
    const { ours, theirs } = world;
    let at = number * this.size;
    world.depth = cells[at++];
    world.firstStrikeDepth = cells[at++];
    world.strikes = cells[at++];
    world.pressure = cells[at++];
    world.income = cells[at++];
    world.monsterCount = cells[at++];
    ours.mana = cells[at++];
    theirs.mana = cells[at++];
    for (let index = 0; index <= theirs.heroes.length; index++) {
      const hero = index === 0 ? ours.heroes[0] : theirs.heroes[index - 1];
      hero.x = cells[at++];
      hero.y = cells[at++];
      hero.shield = cells[at++];
      hero.daze = cells[at++];
    }
    for (let index = 0; index < world.monsterCount; index++) {
      const monster = world.monsters[index];
      monster.id = cells[at++];
      monster.x = cells[at++];
      monster.y = cells[at++];
      monster.vx = cells[at++];
      monster.vy = cells[at++];
      monster.health = cells[at++];
      monster.shield = cells[at++];
    }
  }
}

module.exports = { Action, Hero, Monster, Snapshots, World };
