// Sends unit after unit at the nearest enemy base. It builds only when there is no way through.
const { BASE, MINE, UNIT, neighbours, movesOf, play } = require('./position.js');

const WALL = 1;

/** For each square, the moves that a unit there needs to hit one of the team's bases. */
function movesToHit(squares, team) {
  const moves = squares.map((held) => (held === BASE + team ? 0 : Infinity));
  const queue = [...moves.keys()].filter((square) => moves[square] === 0);
  for (const square of queue) {
    // A chain of mines is crossed within the same move.
    const links = [square];
    for (const link of links) {
      for (const next of neighbours[link]) {
        if (squares[next] === MINE) {
          if (!links.includes(next)) links.push(next);
        } else if (squares[next] !== WALL && moves[next] === Infinity) {
          moves[next] = moves[square] + 1;
          queue.push(next);
        }
      }
    }
  }
  return moves;
}

play((position, team) => {
  const { squares } = position;
  const distances = movesToHit(squares, 1 - team);
  // Each team looks at the board from its own end, so that its habits favour neither seat.
  const order = ({ from, to }) => (team === 0 ? 1 : -1) * (25 * to + from);
  const moves = movesOf(position, team).sort((first, second) => order(first) - order(second));
  const advances = moves.filter(({ from, to }) => distances[to] < distances[from]);
  // Of two ways to get as near, the one that keeps its unit alive and its material unspent.
  const cost = ({ kind, to }) =>
    4 * distances[to] + (squares[to] === UNIT + (1 - team) ? 2 : 0) + (kind === 'send' ? 1 : 0);
  const [charge] = advances.sort((first, second) => cost(first) - cost(second));
  return charge ?? moves.find(({ kind }) => kind === 'build') ?? moves[0] ?? null;
});
