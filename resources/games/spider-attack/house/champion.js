// Built on the design that the winner of CodinGame's Spring Challenge 2022 published.

const { draw } = require('./champion/drawing.js');
const { Team } = require('./champion/team.js');
const { warmUp } = require('./champion/warm-up.js');
const { Action } = require('./champion/world.js');
const { coordinates, play } = require('./field.js');

// The rest of the 50 ms is left for the garbage collector and for a busy computer.
const attackingMs = 12;
const savingMs = 3;
const warmUpMs = 150;

function command({ action, aim, target }) {
  if (action === Action.wind) return `SPELL WIND ${coordinates(aim)}`;
  if (action === Action.shield) return `SPELL SHIELD ${target.id}`;
  if (action === Action.control) return `SPELL CONTROL ${target.id} ${coordinates(aim)}`;
  return `MOVE ${coordinates(aim)}`;
}

warmUp(warmUpMs);
const team = new Team();

play((view) => {
  const start = performance.now();
  const isTimeUp = () => performance.now() - start > (team.isAttacking ? attackingMs : savingMs);
  const decision = team.decide(view, isTimeUp);
  draw(decision);
  return decision.heroes.map((hero) => `${command(hero)} ${hero.role}`);
});
