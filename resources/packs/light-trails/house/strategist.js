const { FREE, WALL, cells, exitsOf, names, readTurn, steps, stride } = require('./grid.js');

/** Cells visited in one turn. A count and not a clock, so that it plays the same on any computer. */
const EFFORT = 25_000;
const LOST = -1e6;
/** It meets a rival head on only when the alternative is clearly worse. */
const HEAD_ON = -300;

const SHARED = 3;
const owners = new Int8Array(cells.length);
const distances = new Int16Array(cells.length);
const queue = new Int32Array(cells.length);
let effortLeft = 0;
let haveMet = false;

/**
 * Shares out the free cells by who gets there first, and gives this cycle's lead. A cell with more
 * free neighbours counts for more, since open ground can be used and a corridor only passed through.
 */
function lead(head, rivals) {
  owners.fill(0);
  haveMet = false;
  let length = 0;
  for (const cell of [head, ...rivals]) {
    owners[cell] = cell === head ? 1 : 2;
    distances[cell] = 0;
    queue[length++] = cell;
  }
  const worth = [0, 0, 0, 0];
  for (let index = 0; index < length; index++) {
    const cell = queue[index];
    const owner = owners[cell];
    worth[owner] += 1;
    for (let side = 0; side < 4; side++) {
      const next = cell + steps[side];
      if (cells[next] !== FREE) continue;
      worth[owner] += 3;
      if (owners[next] === 0) {
        owners[next] = owner;
        distances[next] = distances[cell] + 1;
        queue[length++] = next;
      } else if (owners[next] !== owner) {
        haveMet = true;
        if (distances[next] === distances[cell] + 1) owners[next] = SHARED;
      }
    }
  }
  effortLeft -= length + 20;
  return worth[1] - worth[2] / Math.max(1, rivals.length ** 2);
}

/** The best of this cycle's steps, when `rival` knows each one and the others stand still. */
function duel(head, rival, others, depth, floor, ceiling) {
  if (depth === 0) return { worth: lead(head, [rival, ...others]) };
  const answers = exitsOf(rival);
  const exits = exitsOf(head);
  if (exits.length === 0) return { worth: answers.length === 0 ? HEAD_ON : LOST - depth };
  if (answers.length === 0) {
    if (others.length === 0) return { worth: -LOST + depth, cell: exits[0] };
    // With others left the match goes on, so the steps are still worth comparing.
    answers.push(rival);
  }
  let best = { worth: -Infinity };
  for (const cell of exits) {
    const isContested = others.some((other) => steps.includes(cell - other));
    let worst = isContested ? LOST / 2 : Infinity;
    cells[cell] = WALL;
    for (const answer of answers) {
      const least = Math.max(floor, best.worth);
      if (worst <= least || effortLeft < 0) break;
      if (answer === cell) {
        worst = Math.min(worst, others.length === 0 ? HEAD_ON : LOST / 2);
        continue;
      }
      const before = cells[answer];
      cells[answer] = WALL;
      const { worth } = duel(cell, answer, others, depth - 1, least, Math.min(ceiling, worst));
      cells[answer] = before;
      worst = Math.min(worst, worth);
    }
    cells[cell] = FREE;
    if (worst > best.worth) best = { worth: worst, cell };
    if (best.worth >= ceiling) break;
  }
  return best;
}

/** Alone in its room: the step that leaves the most open ground after `depth` steps. */
function fill(head, depth) {
  if (depth === 0) return { worth: lead(head, []) };
  let best = { worth: LOST - depth };
  for (const cell of exitsOf(head)) {
    if (effortLeft < 0) break;
    cells[cell] = WALL;
    const { worth } = fill(cell, depth - 1);
    cells[cell] = FREE;
    if (worth > best.worth) best = { worth, cell };
  }
  return best;
}

const stepsBetween = (one, other) =>
  Math.abs((one % stride) - (other % stride)) +
  Math.abs(Math.floor(one / stride) - Math.floor(other / stride));

for (;;) {
  const { head, rivals } = readTurn();
  const [rival, ...others] = rivals.sort(
    (one, other) => stepsBetween(head, one) - stepsBetween(head, other),
  );
  lead(head, rivals);
  const isAlone = !haveMet;

  // Deeper and deeper, keeping the last search that was finished.
  let [choice = head + steps[0]] = exitsOf(head);
  effortLeft = EFFORT;
  for (let depth = 1; depth <= 8; depth++) {
    const { cell } = isAlone
      ? fill(head, depth)
      : duel(head, rival, others, depth, -Infinity, Infinity);
    if (effortLeft < 0) break;
    choice = cell ?? choice;
  }
  console.log(names[steps.indexOf(choice - head)]);
}
