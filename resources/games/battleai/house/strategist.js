// Plays every move of its own against every move of the enemy, and looks a turn further for the
// most promising. Its work is counted in positions, never in time, so it always plays the same.
const { BASE, MINE, UNIT, lastTurn, neighbours } = require('./position.js');
const { after, incomeOf, movesOf, play } = require('./position.js');

const victory = 1000;
/** How many moves and replies are followed up, and how many moves each side then tries. */
const breadth = { moves: 6, replies: 6, followUps: 6 };
/** How much the worst reply counts, against the average one. */
const caution = 0.6;

const count = (squares, piece) => squares.reduce((total, held) => total + (held === piece), 0);

function points({ squares, material }, team) {
  return 20 * count(squares, BASE + team) + 2 * count(squares, UNIT + team) + material[team];
}

/** How good a finished match is for the team, or null while it goes on. */
function verdict(position, team) {
  const [stands, enemyStands] = [team, 1 - team].map((side) =>
    position.squares.includes(BASE + side),
  );
  if (!stands || !enemyStands) return victory * (stands - enemyStands);
  if (position.turn <= lastTurn) return null;
  const lead = points(position, team) - points(position, 1 - team);
  return lead + (victory / 2) * Math.sign(lead);
}

/** The enemy bases that the team could hit on the next turn. */
function basesInReach({ squares, material }, team) {
  const links = [];
  let [seen, bases] = [0, 0];
  for (let square = 0; square < 25; square++) {
    const held = squares[square];
    if (held === UNIT + team || (held === BASE + team && material[team] >= 4)) links.push(square);
  }
  for (const link of links) {
    for (const next of neighbours[link]) {
      if (seen & (1 << next)) continue;
      seen |= 1 << next;
      if (squares[next] === MINE || squares[next] === BASE + team) links.push(next);
      if (squares[next] === BASE + (1 - team)) bases++;
    }
  }
  return bases;
}

/** A base cannot be shielded, so one that is within reach is as good as lost. */
function prospects(position, team, basesDoomed) {
  const turnsLeft = lastTurn + 1 - position.turn;
  const units = count(position.squares, UNIT + team);
  // A unit is a base in waiting, for as long as there are turns to build in.
  const promise = Math.min(units, 4, turnsLeft) * (4 + turnsLeft / 2);
  const earnings = incomeOf(position.squares, team) * turnsLeft;
  return points(position, team) + promise + earnings - basesDoomed * (18 + 2 * turnsLeft);
}

function estimate(position, team) {
  const known = verdict(position, team);
  if (known !== null) return known;
  const [own, enemy] = [team, 1 - team].map((side) => {
    const doomed = basesInReach(position, 1 - side);
    const isLost = doomed > 0 && count(position.squares, BASE + side) === 1;
    return { isLost, worth: prospects(position, side, doomed) };
  });
  if (own.isLost || enemy.isLost) return 0.8 * victory * (enemy.isLost - own.isLost);
  return own.worth - enemy.worth;
}

function outcome(position, team, move, reply) {
  return after(position, team === 0 ? [move, reply] : [reply, move]);
}

function best(items, howMany, merit) {
  return items
    .map((item) => ({ item, merit: merit(item) }))
    .sort((first, second) => second.merit - first.merit)
    .slice(0, howMany)
    .map(({ item }) => item);
}

/** Waiting comes last, so that it is chosen only when it is better. */
function likelyMoves(position, team, howMany) {
  const merit = (move) => estimate(outcome(position, team, move, null), team);
  return best([...movesOf(position, team), null], howMany, merit);
}

function hedged(values) {
  const average = values.reduce((total, value) => total + value, 0) / values.length;
  return caution * Math.min(...values) + (1 - caution) * average;
}

function lookAhead(position, team) {
  const known = verdict(position, team);
  if (known !== null) return known;
  const replies = likelyMoves(position, 1 - team, breadth.followUps);
  const worth = (move) =>
    hedged(replies.map((reply) => estimate(outcome(position, team, move, reply), team)));
  return Math.max(...likelyMoves(position, team, breadth.followUps).map(worth));
}

play((position, team) => {
  const replies = likelyMoves(position, 1 - team, 24);
  const against = (move, reply) => outcome(position, team, move, reply);
  const glance = (move, reply) => estimate(against(move, reply), team);
  const shortlist = best(likelyMoves(position, team, 40), breadth.moves, (move) =>
    hedged(replies.map((reply) => glance(move, reply))),
  );
  const [choice] = best(shortlist, 1, (move) => {
    const dangers = best(replies, breadth.replies, (reply) => -glance(move, reply));
    // The glance breaks ties in favour of winning now rather than next turn.
    const worth = (reply) => lookAhead(against(move, reply), team) + glance(move, reply) / 100;
    return hedged(dangers.map(worth));
  });
  return choice;
});
