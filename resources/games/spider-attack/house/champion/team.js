// Two defenders and an attacker, who share one purse.

const { defend } = require('./defence.js');
const { Memory } = require('./memory.js');
const { away, gap, home, isWithin, rules } = require('./rules.js');
const { Search, maxMonsters } = require('./search.js');
const { Action, Hero, Monster, World } = require('./world.js');

const attackMana = 50;
const neverEnoughMana = -10_000;
/** What the attacker leaves in the purse while an enemy is near home. */
const reservedWinds = 3;
const defenceRadius = 9000;
/** Where defenders that cannot be seen are supposed to stand. */
const hideouts = [
  { x: 14400, y: 7400 },
  { x: 15900, y: 5800 },
];

const asHero = (hero) => new Hero({ ...hero, daze: hero.controlled });
const asMonster = ({ next, ...monster }) =>
  new Monster().copy({ ...monster, vx: next.x - monster.x, vy: next.y - monster.y });

class Team {
  memory = new Memory();
  present = new World();
  front = new World();
  search = new Search(this.front);
  isAttacking = false;
  // Bots are not told the league, and a spell that it lacks loses the match. Fog proves that WIND
  // is allowed, and a shielded or controlled entity that every spell is.
  hasWind = false;
  hasEverySpell = false;
  /** Until its mana has been seen to fall, the enemy is taken for one that casts nothing. */
  doesEnemyCast = false;
  enemyMana = 0;

  /** Returns our heroes with their orders, the future that the attacker expects, and our guesses. */
  decide(input, isTimeUp) {
    const view = {
      ...input,
      heroes: input.heroes.map(asHero),
      enemies: input.enemies.map(asHero),
      monsters: input.monsters.map(asMonster),
    };
    const { turn, heroes, enemies } = view;
    if (turn === 1) this.hasWind = enemies.length === 0;
    this.hasEverySpell ||= [...input.heroes, ...input.enemies, ...input.monsters].some(
      (one) => one.shield || one.controlled,
    );
    this.doesEnemyCast ||= view.enemyMana < this.enemyMana;
    this.enemyMana = view.enemyMana;
    this.memory.update(view);

    const { hasWind, hasEverySpell, memory, present } = this;
    const terms = {
      turn,
      hasEverySpell,
      mana: hasWind ? view.mana : 0,
      enemyMana: hasWind ? view.enemyMana : 0,
    };
    // Without WIND there is no way to attack.
    const defenders = hasWind ? heroes.slice(1) : heroes;
    const nearestFirst = memory.monsters.sort((a, b) => gap(a, home) - gap(b, home));
    present.reset(terms, defenders, memory.enemies, nearestFirst);
    defend(present, present.ours, present.theirs);
    if (!hasWind) return { heroes: present.ours.heroes, future: [], unseen: [] };

    const future = this.attack(view, terms, isTimeUp);
    const unseen = [...memory.monsters, ...memory.enemies].filter(
      (entity) => !view.monsters.includes(entity) && !enemies.includes(entity),
    );
    return { heroes: [...this.front.ours.heroes, ...present.ours.heroes], future, unseen };
  }

  attack({ heroes: [attacker], enemies }, terms, isTimeUp) {
    const { memory, present } = this;
    const spells = present.ours.heroes.filter(({ action }) => action !== Action.move).length;
    const isBesieged = memory.enemies.some((enemy) => isWithin(enemy, home, defenceRadius));
    const mana = terms.mana - rules.spellCost * (spells + (isBesieged ? reservedWinds : 0));
    this.isAttacking = this.isAttacking ? mana >= rules.spellCost : terms.mana >= attackMana;

    const remoteness = (monster) => Math.min(gap(monster, attacker), gap(monster, away) - 4000);
    const monsters = memory.monsters
      .filter((monster) => remoteness(monster) < 6000)
      .sort((a, b) => remoteness(a) - remoteness(b))
      .slice(0, maxMonsters);
    const enemyMana = this.doesEnemyCast ? terms.enemyMana : neverEnoughMana;
    this.front.reset(
      { ...terms, mana, enemyMana },
      [attacker],
      this.enemyDefenders(enemies),
      monsters,
    );
    return this.search.run(this.isAttacking, isTimeUp);
  }

  /** Those known to be near their base, made up to two. One that is not in sight has no id to target. */
  enemyDefenders(inSight) {
    const known = this.memory.enemies;
    const defenders = known
      .filter((enemy) => isWithin(enemy, away, defenceRadius))
      .map((enemy) => (inSight.includes(enemy) ? enemy : new Hero({ ...enemy, id: -1, daze: 0 })));
    const missing = Math.min(hideouts.length - defenders.length, 3 - known.length);
    const room = (hideout) =>
      Math.min(away.x, ...defenders.map((defender) => gap(defender, hideout)));
    const supposed = hideouts
      .toSorted((a, b) => room(b) - room(a))
      .slice(0, Math.max(0, missing))
      .map((hideout) => ({ ...hideout, id: -1, shield: 0, daze: 0 }));
    return [...defenders, ...supposed];
  }
}

module.exports = { Team };
