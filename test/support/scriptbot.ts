/** A map of one row, with a wall round it. */
export function corridor(row: string): string {
  const side = '#'.repeat(row.length + 2);
  return `${side}\n#${row}#\n${side}\n`;
}

/** Hits whoever is beside it a set number of times a turn, so that the heavier hitter wins. */
export const hitter = (blows: number) => `
  const map = require('fs').readFileSync('map', 'utf8');
  const side = /@\\d/.test(map) ? 'E' : 'W';
  console.log(11 - process.argv[2] < ${blows} ? 'ATTACK ' + side : 'PASS');`;

/** One round with every bot beside another: the command line's options, and the file that they name. */
export const brawl = {
  terms: ['--game', 'scriptbot', '--map', 'row.txt', '--set', 'rounds=1', '--seed', '7'],
  files: { 'row.txt': corridor('1234') },
};
