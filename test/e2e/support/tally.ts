import { join } from 'node:path';
import type { Ringside } from './ringside';

export const manifest = {
  id: 'tally',
  name: 'Tally',
  seats: { min: 2, max: 2 },
  referee: 'referee.js',
};
const onEachLine = `require('node:readline').createInterface({ input: process.stdin }).on('line',`;

export const refereeEndingWith = (ranks: string) => `
let turn = 0;
${onEachLine} () => {
  console.error('turn', turn);
  const ask = [0, 1].map((seat) => ({ seat, input: 'go\\n' }));
  console.log(JSON.stringify(turn < 2 ? { turn: turn++, ask } : { turn, ranks: ${ranks} }));
});`;

/** Answers every turn of Tally. */
export const steady = `${onEachLine} () => console.log(1));`;

/** Saves a pack of two turns and one house bot, and gives its folder. */
export function writeTally(ringside: Ringside): string {
  ringside.write('tally/game.json', JSON.stringify(manifest));
  ringside.write('tally/referee.js', refereeEndingWith('[1, 2]'));
  ringside.write('tally/house/steady.js', steady);
  return join(ringside.folder, 'tally');
}
