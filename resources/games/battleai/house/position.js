// The rules of BattleAI, for the house bots to think with. Squares are numbered 0 to 24 in reading
// order, and a position is { squares, material, turn }, where `turn` is the one about to be played.
const { createInterface } = require('node:readline');

const lastTurn = 20;
const costs = { build: 10, send: 4, move: 0 };
// A team's base is BASE + team and its unit UNIT + team, so that a piece's low bit is its team.
const [EMPTY, WALL, MINE, BASE, UNIT] = [0, 1, 2, 4, 6];
const symbols = '-#M ABab';

const everySquare = Array.from({ length: 25 }, (_, square) => square);
const distance = (from, to) =>
  Math.abs((from % 5) - (to % 5)) + Math.abs(Math.floor(from / 5) - Math.floor(to / 5));
const neighbours = everySquare.map((from) => everySquare.filter((to) => distance(from, to) === 1));

const belongsTo = (content, team) => content >= BASE && (content & 1) === team;
const nameOf = (square) => `${'ABCDE'[square % 5]}${Math.floor(square / 5) + 1}`;

/** The empty and enemy squares that the piece on `from` can reach. */
function targetsOf(squares, team, from) {
  const [links, targets] = [[from], []];
  let seen = 1 << from;
  for (const link of links) {
    for (const next of neighbours[link]) {
      if (seen & (1 << next) || squares[next] === WALL) continue;
      seen |= 1 << next;
      const isLink = squares[next] === MINE || belongsTo(squares[next], team);
      (isLink ? links : targets).push(next);
    }
  }
  return targets;
}

/** Every legal move, except running into one's own base. */
function movesOf({ squares, material }, team) {
  const moves = [];
  for (const from of everySquare) {
    if (!belongsTo(squares[from], team)) continue;
    const kind = squares[from] === BASE + team ? 'send' : 'move';
    if (material[team] < costs[kind]) continue;
    if (kind === 'move' && material[team] >= costs.build) {
      moves.push({ kind: 'build', from, to: from });
    }
    for (const to of targetsOf(squares, team, from)) moves.push({ kind, from, to });
  }
  return moves;
}

function incomeOf(squares, team) {
  let income = 0;
  for (let square = 0; square < 25; square++) {
    if (squares[square] === BASE + team) income += 2;
    if (squares[square] !== MINE) continue;
    let [output, isOpen] = [0, true];
    for (const next of neighbours[square]) {
      if (belongsTo(squares[next], team)) output += squares[next] === BASE + team ? 2 : 1;
      else if (squares[next] >= BASE) isOpen = false;
    }
    if (isOpen) income += output;
  }
  return income;
}

/** The position after a turn. `moves` has one for each team, or null for a team that waits. */
function after(position, moves) {
  const squares = position.squares.slice();
  for (const move of moves) if (move && move.kind !== 'send') squares[move.from] = EMPTY;
  if (moves[0] && moves[0].to === moves[1]?.to) {
    squares[moves[0].to] = EMPTY;
  } else {
    for (const team of [0, 1]) {
      const move = moves[team];
      if (!move) continue;
      const piece = (move.kind === 'build' ? BASE : UNIT) + team;
      squares[move.to] = squares[move.to] === EMPTY ? piece : EMPTY;
    }
  }
  const material = moves.map(
    (move, team) =>
      position.material[team] - (move ? costs[move.kind] : 0) + incomeOf(squares, team),
  );
  return { squares, material, turn: position.turn + 1 };
}

/** Answers the seven lines of one turn with `choose(position, team)`: a move, or null to wait. */
function answer(lines, choose) {
  const [letter, turn] = lines[0].split(' ');
  const team = 'AB'.indexOf(letter);
  const squares = Array.from(lines.slice(2).join(''), (symbol) => symbols.indexOf(symbol));
  const material = lines[1].split(' ').map(Number);
  const move = choose({ squares, material, turn: Number(turn) }, team);
  // The game has no word for waiting, but a base that targets itself does nothing.
  const base = squares.indexOf(BASE + team);
  return `${nameOf(move?.from ?? base)}-${nameOf(move?.to ?? base)}`;
}

function play(choose) {
  const lines = [];
  createInterface({ input: process.stdin }).on('line', (line) => {
    if (lines.push(line) === 7) console.log(answer(lines.splice(0), choose));
  });
}

module.exports = { BASE, MINE, UNIT, lastTurn, neighbours, after, incomeOf, movesOf, play };
