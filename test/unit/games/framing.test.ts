import { firstNonBlankLine } from '@shared/games/framing';
import { expect, it } from 'vitest';

it.each([
  ['', ''],
  [' \n\t\r\n', ''],
  ['PASS', 'PASS'],
  ['\n \nPASS\nMOVE N 1\n', 'PASS'],
  ['\r\nPASS\r\nMOVE N 1\r\n', 'PASS'],
  ['\rPASS\rMOVE N 1', 'PASS'],
  ['\ufeffPASS\n', 'PASS'],
  ['  move  n 1 \n', '  move  n 1 '],
])('the first non-blank line of %j is %j', (output, line) => {
  expect(firstNonBlankLine(output)).toBe(line);
});
