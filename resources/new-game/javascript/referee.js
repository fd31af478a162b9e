// The referee. Ringside sends it one JSON object to a line: first the setup, then the bots' replies.
// It answers each with one frame. Use console.error() for your own notes, as stdout is for frames.
const { createInterface } = require('node:readline');

let coins; // All of them, as the board draws them.
let row; // Those that are still there to take.
let scores;
let turn = 0;

function start({ seats, seed, settings }) {
  // All chance must come from the seed, so that a match can be played again. No Math.random()!
  let state = (seed % 2147483646) + 1;
  const random = (limit) => (state = (state * 48271) % 2147483647) % limit;
  coins = Array.from({ length: settings.coins * seats }, (_, id) => {
    return { id, x: id + 1, y: 1, label: 1 + random(9), color: '#e8b931', size: 0.8 };
  });
  row = [...coins];
  scores = Array(seats).fill(0);
  return frame([]);
}

function playTurn({ seat, kind, lines }) {
  turn++;
  // A reply's kind is "lines", "timeout" or "crash", and its lines may hold anything at all.
  const side = kind === 'lines' ? (lines[0] ?? '').trim() : null;
  if (side !== 'LEFT' && side !== 'RIGHT') {
    coins.splice(coins.indexOf(row.shift()), 1);
    // In an event, {0} stands for the name in seat 0. The kind "invalid" marks the bot's status.
    const text = `{${seat}} did not say LEFT or RIGHT, and a coin is thrown away`;
    return frame([{ seat, text, weight: 'warning', kind: kind === 'lines' ? 'invalid' : kind }]);
  }
  const coin = side === 'LEFT' ? row.shift() : row.pop();
  scores[seat] += coin.label;
  // The coin keeps its id, so the board glides it to its owner's line.
  const x = 1 + coins.filter((other) => other.seat === seat).length;
  Object.assign(coin, { seat, x, y: 3 + 2 * seat, color: undefined });
  const weight = coin.label >= 8 ? 'highlight' : 'routine';
  return frame([{ seat, text: `{${seat}} takes a coin worth ${coin.label}`, weight }]);
}

/** A frame has either `ask`, to go on, or `ranks`, to end the match. */
function frame(events) {
  const view = { things: coins };
  if (turn === 0) view.size = [coins.length + 1, 2 * scores.length + 2];
  if (row.length === 0) {
    const ranks = scores.map((score) => 1 + scores.filter((other) => other > score).length);
    return { turn, scores, events, view, ranks };
  }
  const input = `${row.map((coin) => coin.label).join(' ')}\n`;
  return { turn, scores, events, view, ask: [{ seat: turn % scores.length, input }] };
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  console.log(JSON.stringify(message.replies ? playTurn(message.replies[0]) : start(message)));
});
