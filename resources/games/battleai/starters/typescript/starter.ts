// A BattleAI starter. It grows towards the enemy, builds bases, and raids any base next to it.
// Ideas: settle beside mines, travel along chains, and keep your last base out of reach.
//
// Each turn brings seven lines: "<team> <turn>", "<material of A> <material of B>" and five rows.
// Answer with one line, such as A3-B3: a column and a row for the source, then for the target.
import { createInterface } from 'node:readline';

// Squares are numbered 0 to 24, in reading order.
const rowOf = (square: number) => Math.floor(square / 5);
const name = (square: number) => 'ABCDE'[square % 5] + (rowOf(square) + 1);
const distance = (from: number, to: number) =>
  Math.abs(rowOf(from) - rowOf(to)) + Math.abs((from % 5) - (to % 5));

function choose(team: string, material: number, board: string): string {
  const enemy = team === 'A' ? 'B' : 'A';
  const goal = board.indexOf(enemy);
  // With nothing better to do, try a move that the rules refuse. It costs nothing.
  let best = { from: goal, to: goal, merit: -100 };
  for (let from = 0; from < 25; from++) {
    const isUnit = board[from] === team.toLowerCase();
    const canSend = board[from] === team && material >= 4;
    if (!isUnit && !canSend) continue;
    for (let to = 0; to < 25; to++) {
      const step = distance(from, to);
      let merit = -100;
      if (step === 1 && board[to] === enemy) merit = 100;
      if (step === 1 && board[to] === '-') merit = -distance(to, goal);
      // A unit that targets its own square becomes a base.
      if (step === 0 && isUnit && material >= 10) merit = 50;
      if (merit > best.merit) best = { from, to, merit };
    }
  }
  return `${name(best.from)}-${name(best.to)}`;
}

const lines: string[] = [];
createInterface({ input: process.stdin }).on('line', (line) => {
  if (lines.push(line) < 7) return;
  const [heading, stocks, ...rows] = lines.splice(0);
  const [team, turn] = heading.split(' ');
  const move = choose(team, Number(stocks.split(' ')['AB'.indexOf(team)]), rows.join(''));
  console.error(`turn ${turn}: ${move}`); // Standard error is your log.
  console.log(move);
});
