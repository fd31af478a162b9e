// A starter bot. It always takes the coin at the left end.
// Next: compare the two ends, and think about the coin that your choice uncovers.
const { createInterface } = require('node:readline');

createInterface({ input: process.stdin }).on('line', (line) => {
  const coins = line.split(' ').map(Number);
  // Whatever goes to stderr is shown in the replay.
  console.error(`The ends are ${coins[0]} and ${coins.at(-1)}`);
  console.log('LEFT');
});
