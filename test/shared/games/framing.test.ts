import { firstNonBlankLine } from '@shared/games/framing';
import fc from 'fast-check';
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

it('gives, from any output, nothing or one line that was printed', () => {
  const piece = fc.oneof(fc.constantFrom('\r', '\n', ' ', '\ufeff'), fc.string({ unit: 'binary' }));
  const holds = fc.property(fc.array(piece), (pieces) => {
    const output = pieces.join('');
    const line = firstNonBlankLine(output);
    expect(output).toContain(line);
    expect(line).not.toMatch(/[\r\n]/);
    expect(line === '').toBe(output.trim() === '');
  });
  fc.assert(holds, { seed: 8, numRuns: 500 });
});
