// Draws lots among its moves, favouring those that pay, so it seldom plays the same match twice.
const { BASE, UNIT, after, incomeOf, movesOf, play } = require('./position.js');

/** A move that is this much better is e times as likely. */
const temperature = 1.5;

function worth({ squares }, team) {
  const count = (piece) => squares.filter((held) => held === piece).length;
  return 8 * count(BASE + team) + 2 * count(UNIT + team) + incomeOf(squares, team);
}

/** What the move gains if the enemy stands still, less the worth of a base that it leaves in reach. */
function merit(position, team, move) {
  const next = after(position, team === 0 ? [move, null] : [null, move]);
  if (!next.squares.includes(BASE + (1 - team))) return 100;
  const isExposed = movesOf(next, 1 - team).some(({ to }) => next.squares[to] === BASE + team);
  return worth(next, team) - worth(next, 1 - team) - (isExposed ? 10 : 0);
}

play((position, team) => {
  const moves = movesOf(position, team);
  const weights = moves.map((move) => Math.exp(merit(position, team, move) / temperature));
  let lot = Math.random() * weights.reduce((total, weight) => total + weight, 0);
  return moves.find((_, index) => (lot -= weights[index]) <= 0) ?? null;
});
