import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { findAlike, fingerprintsOf, percentAlike } from '@shared/grading/likeness';
import { slashComments } from '@shared/grading/tokens';

const read = (...path: string[]) =>
  readFileSync(resolve(import.meta.dirname, '../../../resources/games/scriptbot', ...path), 'utf8');
const [arena, tactics, architect] = ['arena', 'tactics', 'architect'].map((name) =>
  read('house', `${name}.js`),
) as [string, string, string];
const starter = read('starters', 'javascript', 'starter.js');

/** Renames everything, swaps the comments and changes the layout. */
const disguised = (text: string) =>
  `/* All my own work. */\n${text}`
    .replace(/\/\/.*/g, '// mine')
    .replace(/(?<=\.|const |let )\w+/g, (name) => `my_${name}`)
    .replaceAll('\n', '\r\n\r\n');

const syntax = { ignored: [slashComments] };

function alike(submissions: string[][], course: string[] = []) {
  const files = (texts: string[]) =>
    texts.map((text, index) => ({ path: `${index}.js`, text, syntax }));
  const prints = new Map(submissions.map((own, index) => [index + 1, fingerprintsOf(files(own))]));
  return findAlike(prints, files(course));
}

test('a disguised copy is pointed out, even when it is padded', () => {
  const pairs = alike([[architect], [tactics], [arena, disguised(architect)]]);
  expect(pairs.map((pair) => [...pair.map(({ groupId }) => groupId), percentAlike(pair)])).toEqual([
    [1, 3, 100],
  ]);
  expect(pairs[0]![1].passages.map(({ path }) => path)).toContain('1.js');
});

test("the course's own code counts for nothing", () => {
  const twins = [[starter], [disguised(starter)]];
  expect(alike(twins)).toHaveLength(1);
  expect(alike(twins, [starter])).toEqual([]);
});

test('a file that most of the class shares neither makes a pair nor hides one', () => {
  const pairs = alike([[arena], [arena, architect], [arena, tactics], [arena, architect], [arena]]);
  expect(pairs.map((pair) => pair.map(({ groupId }) => groupId))).toEqual([[2, 4]]);
});
