// A starter bot for Comet Race. It pushes straight towards its next gate, and so swings wide.
// Next: aim against your own speed, and add " BOOST" to the reply when the gate is far away.

// readline() is a global that waits for the next line, and ends the bot when the match is over.
const readNumbers = () => readline().split(' ').map(Number);
const readLines = (length) => Array.from({ length }, readNumbers);

const [seats, me, , gateCount, rockCount] = readNumbers(); // The third number is the laps.
const gates = readLines(gateCount);
readLines(rockCount); // The x and y of each rock.

for (;;) {
  const [x, y, vx, vy, energy, passed] = readLines(seats)[me];
  const [gateX, gateY] = gates[passed % gateCount];

  // Whatever goes to stderr is shown in the replay.
  console.error(`speed ${vx} ${vy}, energy ${energy}`);
  // A push that is longer than 100 is shortened, so only its direction matters here.
  console.log(`${gateX - x} ${gateY - y}`);
}
