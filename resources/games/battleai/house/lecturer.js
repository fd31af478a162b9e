// Grabs whatever pays at once, never uses a chain, and assumes that the enemy stands still.
const { BASE, neighbours, after, incomeOf, movesOf, play } = require('./position.js');

play((position, team) => {
  const { squares } = position;
  const isNear = ({ from, to }) => from === to || neighbours[from].includes(to);
  const moves = movesOf(position, team).filter(isNear);
  const raid = moves.find(({ to }) => squares[to] === BASE + (1 - team));
  if (raid) return raid;

  const incomeAfter = (move) =>
    incomeOf(after(position, team === 0 ? [move, null] : [null, move]).squares, team);
  const [richest] = moves.sort((first, second) => incomeAfter(second) - incomeAfter(first));
  return richest ?? null;
});
