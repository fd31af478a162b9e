// A starter bot for Comet Race. It pushes straight towards its next gate, and so swings wide.
// Next: aim against your own speed, and add " BOOST" to the reply when the gate is far away.
import { createInterface } from 'node:readline';

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/** Waits for the next lines, and ends the bot when the match is over. */
async function readLines(count: number): Promise<string[]> {
  const read: string[] = [];
  while (read.length < count) read.push((await lines.next()).value ?? process.exit());
  return read;
}

const numbersIn = (line: string) => line.split(' ').map(Number);

async function play() {
  // The third number is the laps.
  const [[seats, me, , gateCount, rockCount]] = (await readLines(1)).map(numbersIn);
  const gates = (await readLines(gateCount)).map(numbersIn);
  await readLines(rockCount); // The x and y of each rock.

  for (;;) {
    const comets = (await readLines(seats)).map(numbersIn);
    const [x, y, vx, vy, energy, passed] = comets[me];
    const [gateX, gateY] = gates[passed % gateCount];

    // Whatever goes to stderr is shown in the replay.
    console.error(`speed ${vx} ${vy}, energy ${energy}`);
    // A push that is longer than 100 is shortened, so only its direction matters here.
    console.log(`${gateX - x} ${gateY - y}`);
  }
}

void play();
