// Chokudai search: a beam one future wide, run from the present to the horizon again and again.
// Each pass takes the best future not yet explored at each depth, so stopping early is always safe.

const { defend } = require('./defence.js');
const { Progress, listGoals, lookouts, monsterIdOf, pasture, steer } = require('./goals.js');
const { away, gap } = require('./rules.js');
const { playTurn } = require('./simulation.js');
const { Snapshots } = require('./world.js');

const horizon = 15;
const maxMonsters = 12;
const maxNodes = 12_000;
const maxGoals = 128;
const root = 0;
const none = -1;
const pressureRadius = 8000;
const plentyOfMana = 150;

/** What things add to a future's score. Pressure and income together stay far below one strike. */
const worth = {
  turnEarlier: 1e8,
  strike: 1e7,
  monsterAtBase: 500,
  manaEarned: 10,
  manaSaved: 60,
  manaSpent: 900,
  spareManaSpent: 400,
  stepFromLookout: 0.05,
};

/** Earlier damage, then more damage, then monsters near the enemy base, then mana. */
function scoreOf(world) {
  const earliness = world.strikes > 0 ? horizon + 1 - world.firstStrikeDepth : 0;
  return (
    earliness * worth.turnEarlier + world.strikes * worth.strike + world.pressure + world.income
  );
}

/** Plays one imagined turn. Sooner counts for more, as the far future seldom comes true. */
function imagineTurn(world, isAttacking) {
  const { ours, theirs } = world;
  const weight = horizon + 5 - world.depth;
  const manaBefore = ours.mana;
  defend(world, theirs, ours);
  playTurn(world);
  const gain = ours.mana - manaBefore;
  if (gain < 0)
    world.income += gain * (manaBefore > plentyOfMana ? worth.spareManaSpent : worth.manaSpent);
  else world.income += gain * weight * (isAttacking ? worth.manaEarned : worth.manaSaved);

  // Where nothing is known, it pays to be where the next monsters will show.
  const lookout = isAttacking ? lookouts[(world.turn >> 3) % lookouts.length] : pasture;
  world.income -= (gap(ours.heroes[0], lookout) * worth.stepFromLookout) | 0;
  if (!isAttacking) return;
  for (let index = 0; index < world.monsterCount; index++) {
    const nearness = 1 - gap(world.monsters[index], away) / pressureRadius;
    if (nearness > 0) world.pressure += (nearness * nearness * weight * worth.monsterAtBase) | 0;
  }
}

class Search {
  snapshots = new Snapshots(maxNodes, maxMonsters);
  scores = new Float64Array(maxNodes);
  parents = new Int32Array(maxNodes);
  goalsTaken = new Int32Array(maxNodes);
  depths = new Int32Array(maxNodes);
  /** For each depth, the nodes that are yet to be explored. */
  open = Array.from({ length: horizon + 1 }, () => new Int32Array(maxNodes));
  openCounts = new Int32Array(horizon + 1);
  options = new Int32Array(maxGoals);
  nodeCount = 0;
  turnsImagined = 0;
  isAttacking = false;
  /** The best goals found in the last turn, less any that the turn completed. */
  plan = [];

  constructor(world) {
    this.world = world;
  }

  /** Leaves the world as it was, with the attacker's order given. Returns the future it expects. */
  run(isAttacking, isTimeUp) {
    this.isAttacking = isAttacking;
    this.nodeCount = this.turnsImagined = 0;
    this.openCounts.fill(0);
    this.addNode(none, none);
    // The last plan is tried first, so that only a better one replaces it.
    let node = root;
    for (const goal of this.plan) if (node !== none) node = this.branch(node, goal);

    this.explore(this.takeBest(0));
    let idleDepths = 0;
    for (let depth = 1; idleDepths < horizon; depth = (depth + 1) % horizon) {
      if (this.nodeCount + maxGoals > maxNodes || isTimeUp(this.turnsImagined)) break;
      idleDepths = this.openCounts[depth] > 0 ? 0 : idleDepths + 1;
      if (idleDepths === 0) this.explore(this.takeBest(depth));
    }
    return this.adopt(this.takeBest(this.openCounts.findLastIndex((count) => count > 0)));
  }

  addNode(parent, goal) {
    const { world } = this;
    const node = this.nodeCount++;
    this.snapshots.save(node, world);
    this.scores[node] = scoreOf(world);
    this.parents[node] = parent;
    this.goalsTaken[node] = goal;
    this.depths[node] = world.depth;
    this.open[world.depth][this.openCounts[world.depth]++] = node;
    return node;
  }

  takeBest(depth) {
    const open = this.open[depth];
    const last = --this.openCounts[depth];
    let best = 0;
    for (let index = 1; index <= last; index++) {
      if (this.scores[open[index]] > this.scores[open[best]]) best = index;
    }
    const node = open[best];
    open[best] = open[last];
    return node;
  }

  explore(node) {
    this.snapshots.restore(node, this.world);
    const count = listGoals(this.world, this.options);
    for (let index = 0; index < count; index++) this.branch(node, this.options[index]);
  }

  /** Follows a goal to its end or to the horizon. Returns the new node, if the goal was possible. */
  branch(parent, goal) {
    const { world } = this;
    if (this.depths[parent] === horizon) return none;
    // An impossible goal leaves the world at the parent, and most goals are impossible.
    if (world.depth !== this.depths[parent]) this.snapshots.restore(parent, world);
    for (let elapsed = 0; world.depth < horizon; elapsed++) {
      const progress = this.steer(goal, elapsed);
      if (progress === Progress.impossible) return none;
      imagineTurn(world, this.isAttacking);
      this.turnsImagined++;
      if (progress === Progress.done) break;
    }
    return this.addNode(parent, goal);
  }

  /** An attacker that is saving up has no mana to spend. */
  steer(goal, elapsed) {
    const { ours } = this.world;
    const { mana } = ours;
    if (!this.isAttacking) ours.mana = 0;
    const progress = steer(this.world, goal, elapsed);
    ours.mana = mana;
    return progress;
  }

  adopt(leaf) {
    const { world, snapshots } = this;
    const nodes = [];
    for (let node = leaf; node !== root; node = this.parents[node]) nodes.unshift(node);
    const future = [root, ...nodes].map((node) => this.describe(node));
    this.plan = nodes.filter((node) => this.depths[node] > 1).map((node) => this.goalsTaken[node]);
    snapshots.restore(root, world);
    this.steer(this.goalsTaken[nodes[0]], 0);
    return future;
  }

  describe(node) {
    const { world } = this;
    this.snapshots.restore(node, world);
    const { x, y } = world.ours.heroes[0];
    const monsters = world.monsters
      .slice(0, world.monsterCount)
      .map(({ id, x, y }) => ({ id, x, y }));
    const subjectId = node === root ? null : monsterIdOf(this.goalsTaken[node]);
    return { x, y, monsters, subjectId, strikeDepth: world.firstStrikeDepth };
  }
}

module.exports = { Search, maxMonsters };
