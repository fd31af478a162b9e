// Takes the end that is worth more.
const { createInterface } = require('node:readline');

createInterface({ input: process.stdin }).on('line', (line) => {
  const coins = line.split(' ').map(Number);
  console.log(coins[0] >= coins.at(-1) ? 'LEFT' : 'RIGHT');
});
