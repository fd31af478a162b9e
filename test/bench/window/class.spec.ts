import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { range } from '@shared/collections';
import { test } from '../../e2e/support/ringside';
import { zipOf } from '../../support/zip';
import { median, report } from '../measure';
import { act } from './tasks';

const sizes = [40, 400];
const syllables = 'ba de fi go hu ka le mi no pu ra se ti vo wu ya ze chi lo mu'.split(' ');
const wordFor = (number: number) =>
  [number % 20, Math.floor(number / 20), (number * 7) % 19].map((at) => syllables[at]).join('');

/** A Brightspace export with two attempts each, and a list on which a tenth handed in nothing. */
async function classOf(size: number) {
  const names = range(size + size / 10).map(
    (at) => `${wordFor(at % 97)} ${wordFor(at % 400)}${'ns'[Math.floor(at / 400)]}`,
  );
  const files = names.slice(0, size).flatMap((name, at) =>
    ['915 AM', '1105 PM'].flatMap((time) => {
      const folder = `${41_000 + at}-7700 - ${name} - Mar 3, 2026 ${time}`;
      return [
        [`${folder}/main.py`, `import plan\n${`print(plan.move(${at}))\n`.repeat(200)}`],
        [`${folder}/plan.py`, `# ${time}\ndef move(turn): return 'A1-A1'\n`],
      ];
    }),
  );
  const list = ['ID,Name', ...names.map((name, at) => `${20_260_000 + at},${name}`)].join('\n');
  return { zip: await zipOf(Object.fromEntries(files)), list };
}

test('a class is previewed and imported', async ({ ringside }) => {
  const { page } = ringside;
  const classes = await Promise.all(sizes.map(classOf));
  const times = sizes.map((): number[] => []);
  for (let round = 0; round < 3; round++) {
    for (const [index, { zip, list }] of classes.entries()) {
      const size = sizes[index];
      await ringside.show('Grading');
      await ringside.choose('Game', 'BattleAI');
      await ringside.button('Grade a class').click();
      const zipPath = join(ringside.folder, `${size}.zip`);
      writeFileSync(zipPath, zip);
      await ringside.drop(zipPath, ringside.write(`${size}.csv`, list));
      await expect(page.getByText(`match ${size} of ${size}`)).toBeVisible({ timeout: 60_000 });
      const grade = ['button', `Grade ${size} submissions`] as const;
      const previewMs = await act(page, ['button', 'Read the submissions'], grade);
      const importMs = await act(page, grade, ['[aria-label=Progress]']);
      times[index].push(previewMs + importMs);
    }
  }
  const [small, large] = times.map(median);
  const detail = `${large.toFixed(0)} ms against ${small.toFixed(0)} ms`;
  report(
    'Previewing and importing a class of 400, over one of 40',
    large / small,
    { atMost: 10 },
    detail,
  );
});
