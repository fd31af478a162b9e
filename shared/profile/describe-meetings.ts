import type { Rivalry } from '../tournament/reports/head-to-head';
import { capitalised, counted, listed, ordinal } from '../words';
import { matchCountOf } from './meetings';

const numbers = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
// prettier-ignore
const ordinals = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'];

/** "Third meeting, one win each": of the next meeting, from the first side's record so far. */
export function describeMeetings(rivalry: Rivalry, name: string, rivalName: string): string {
  const { won, drawn, lost } = rivalry;
  const count = matchCountOf(rivalry);
  const meeting = capitalised(`${ordinals[count] ?? ordinal(count + 1)} meeting`);
  const [most, fewest] = [Math.max(won, lost), Math.min(won, lost)];
  const leader = won > lost ? name : rivalName;
  const wins =
    most === fewest
      ? `${spelled(most, 'win')} each`
      : fewest === 0
        ? `${spelled(most, 'win')} for ${leader}`
        : `${leader} leads ${most}–${fewest}`;
  const record = [most > 0 && wins, drawn > 0 && spelled(drawn, 'draw')];
  return count === 0 ? meeting : `${meeting}, ${listed(record.filter((part) => part !== false))}`;
}

function spelled(count: number, word: string): string {
  return counted(count, word).replace(/^\d /, `${numbers[count]} `);
}
