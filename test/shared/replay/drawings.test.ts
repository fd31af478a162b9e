import { range } from '@shared/collections';
import { drawingLimits, sortStderr } from '@shared/replay/drawings';
import fc from 'fast-check';
import { expect, it } from 'vitest';

it.each([
  ['@draw a cell 1 2', null, { kind: 'cell', x: 1, y: 2 }],
  ['@draw a:RED line -1 .5 3. 4e2', '#ff5c5c', { kind: 'line', x: -1, y: 0.5, toX: 3, toY: 400 }],
  ['  @draw\ta:#f0a  circle 1 2 3 \r', '#ff00aa', { kind: 'circle', x: 1, y: 2, radius: 3 }],
  ['@draw a label 1 2 two  <b>', null, { kind: 'label', x: 1, y: 2, text: 'two  <b>' }],
  [
    `@draw a label 1 2 ${'🕷'.repeat(99)}`,
    null,
    { kind: 'label', x: 1, y: 2, text: '🕷'.repeat(60) },
  ],
])('draws %j', (line, color, shape) => {
  expect(sortStderr(`before\n${line}\nafter`)).toEqual({
    drawings: [{ layer: 'a', color, shape }],
    plain: 'before\nafter',
  });
});

it.each([
  'said @draw a cell 1 2',
  '@draw cell 1 2',
  '@draw a cell 1',
  '@draw a cell 1 2 3',
  '@draw a cell NaN 2',
  '@draw a cell 0x10 2',
  '@draw a cell 1e7 2',
  '@draw a circle 1 2 0',
  '@draw a label 1 2',
  '@draw a square 1 2',
  '@draw a:constructor cell 1 2',
  `@draw ${'a'.repeat(25)} cell 1 2`,
])('leaves %j as plain stderr', (line) => {
  expect(sortStderr(`${line}\n`)).toEqual({ drawings: [], plain: `${line}\n` });
});

it('leaves what is past the limits as plain stderr', () => {
  const many = sortStderr(
    range(502)
      .map((x) => `@draw a cell ${x} 0\n`)
      .join(''),
  );
  expect(many.plain).toBe('@draw a cell 500 0\n@draw a cell 501 0\n');
  const layered = sortStderr(
    [...range(13), 0].map((layer) => `@draw ${layer} cell 0 0\n`).join(''),
  );
  expect(layered.plain).toBe('@draw 12 cell 0 0\n');
});

it('accounts for every line, and draws only what is in bounds', () => {
  const rarely = (usual: fc.Arbitrary<string>) =>
    fc.oneof(
      { weight: 12, arbitrary: usual },
      fc.double().map(String),
      fc.string({ unit: 'binary' }).map((text) => text.replaceAll('\n', '')),
    );
  const line = fc
    .tuple(
      rarely(fc.constant('@draw')),
      rarely(fc.constantFrom('a', 'b:red', 'c:#123', 'd:', '__proto__')),
      rarely(fc.constantFrom('cell', 'line', 'circle', 'label')),
      fc.array(rarely(fc.integer({ min: -9, max: 99 }).map(String)), { maxLength: 5 }),
    )
    .map((words) => `${words.flat().join(' ')}\n`);
  let drawn = 0;
  const holds = fc.property(fc.array(line), (lines) => {
    const { drawings, plain } = sortStderr(lines.join(''));
    const undrawn = lines.filter((one) => sortStderr(one).drawings.length === 0);
    expect(plain).toBe(undrawn.join(''));
    expect(drawings).toHaveLength(lines.length - undrawn.length);
    for (const { color, shape } of drawings) {
      expect(color ?? '#000000').toMatch(/^#[\da-f]{6}$/);
      const numbers = Object.values(shape).filter((value) => typeof value === 'number');
      expect(Math.max(...numbers.map(Math.abs))).toBeLessThanOrEqual(drawingLimits.number);
    }
    drawn += drawings.length;
  });
  fc.assert(holds, { seed: 7, numRuns: 400 });
  expect(drawn).toBeGreaterThan(100);
});
