// Grabs whatever pays at once, and assumes that the enemy stands still. The bot to beat first.
const { BASE, after, incomeOf, movesOf, play } = require('./position.js');

play((position, team) => {
  const { squares } = position;
  const moves = movesOf(position, team);
  const raid = moves.find(({ to }) => squares[to] === BASE + (1 - team));
  if (raid) return raid;

  const incomeAfter = (move) =>
    incomeOf(after(position, team === 0 ? [move, null] : [null, move]).squares, team);
  const [richest] = moves.sort((first, second) => incomeAfter(second) - incomeAfter(first));
  return richest ?? null;
});
