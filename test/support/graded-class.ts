import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const house = (file: string) =>
  readFileSync(resolve(import.meta.dirname, '../../resources/games/battleai/house', file), 'utf8');

/** A BattleAI bot that answers every turn, and never with a move. */
export const idleBot = "setInterval(() => process.stdout.write('pass\\n'), 2);";

/** A copy of the reference house bot, in a folder. */
export const lecturerIn = (folder: string) => ({
  [`${folder}/main.js`]: house('lecturer.js'),
  [`${folder}/position.js`]: house('position.js'),
});
