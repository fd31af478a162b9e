// Shows the bot's mind in the replay, through drawing lines on stderr.

const { coordinates } = require('../field.js');
const { away, rules } = require('./rules.js');
const { Action } = require('./world.js');

const line = (layer, from, to) => `@draw ${layer} line ${coordinates(from)} ${coordinates(to)}`;
const circle = (layer, at, radius) => `@draw ${layer} circle ${coordinates(at)} ${radius}`;
const label = (layer, at, text) => `@draw ${layer} label ${coordinates(at)} ${text}`;

function targets(hero) {
  const shapes = [line('targets', hero, hero.target ?? hero.aim)];
  if (hero.target) shapes.push(circle('targets', hero.target, 350));
  if (hero.action === Action.wind) shapes.push(circle('targets', hero, rules.windRadius));
  return shapes;
}

/** The attacker's route from goal to goal, and the paths of the monsters that it goes for. */
function plan(future) {
  const subjects = new Set(future.map(({ subjectId }) => subjectId));
  const shapes = future.slice(1).flatMap((moment, index) => {
    const before = future[index];
    const paths = moment.monsters
      .filter(({ id }) => subjects.has(id))
      .flatMap((monster) => {
        const from = before.monsters.find(({ id }) => id === monster.id);
        return from ? [line('future:orange', from, monster)] : [];
      });
    // A monster that strikes is gone by the goal's end.
    const striker = before.monsters.find(({ id }) => id === moment.subjectId);
    const hasStruck =
      moment.strikeDepth > before.strikeDepth &&
      !moment.monsters.some(({ id }) => id === moment.subjectId);
    if (striker && hasStruck) paths.push(line('future:orange', striker, away));
    return [line('plan:yellow', before, moment), circle('plan:yellow', moment, 90), ...paths];
  });
  const strikeDepth = future.at(-1)?.strikeDepth;
  const caption = { x: away.x - 1800, y: away.y - 900 };
  return strikeDepth
    ? [...shapes, label('future:orange', caption, `Strike in ${strikeDepth}`)]
    : shapes;
}

function draw({ heroes, future, unseen }) {
  const guesses = unseen.map((entity) => circle('unseen:purple', entity, 300));
  printErr([...heroes.flatMap(targets), ...plan(future), ...guesses].join('\n'));
}

module.exports = { draw };
