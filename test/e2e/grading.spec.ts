import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { idleBot, lecturerIn } from '../support/graded-class';
import { expectAccessible } from './support/accessibility';
import { test } from './support/ringside';

test('a teacher grades a class, from hand-ins to the spreadsheet', async ({ ringside }) => {
  const { page, folder } = ringside;
  const files = {
    ...lecturerIn('class/Ann Lee'),
    ...lecturerIn('class/bo'),
    'class/cyd.ts': `const = ;\n${idleBot}`,
  };
  for (const [path, text] of Object.entries(files)) ringside.write(path, text);
  const list = ringside.write('list.csv', 'Surname;First name\nLee;Ann\nChen;Bo\nDee;Cy\nWu;Di\n');

  await ringside.show('Grading');
  await ringside.choose('Game', 'BattleAI');
  await ringside.button('Grade a class').click();
  await ringside.drop(join(folder, 'class'), list);
  await expectAccessible(page, 'a new grading');
  await ringside.button('Check the columns').click();
  const found = page.getByRole('dialog').getByRole('table', { name: 'Students found' });
  await expect(found).toContainText('Ann Lee');
  await page.getByLabel('First name', { exact: true }).selectOption('none');
  await expect(found).not.toContainText('Ann');
  await page.getByLabel('First name', { exact: true }).selectOption('first-name');
  await expectAccessible(page, 'the preview of a class list');
  await ringside.button('Use this list').click();
  for (const name of ['Crossroads', 'Gold rush', 'Homesteads'])
    await page.getByRole('checkbox', { name }).click();
  await ringside.button('Read the submissions').click();
  const previewed = (number: number) => page.getByRole('group', { name: `Submission ${number}` });
  await previewed(3).getByLabel('Name').fill('Cy Dee');
  await page.keyboard.press('Escape');
  await ringside.button('Keep correcting').click();
  await expectAccessible(page, 'the preview of a class');
  await ringside.button('Grade 3 submissions').click();
  await expect(ringside.region('Progress')).toContainText('0 of 12 matches');
  await ringside.button('Start').click();
  await expect(ringside.region('Progress')).toBeHidden({ timeout: 60_000 });

  await ringside.button('Decide the title').click();
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Ann Lee' }).check();
  await expectAccessible(page, 'the title');
  await ringside.button('Give the title').click();

  const row = (name: RegExp) => ringside.region('Submissions').getByRole('button', { name });
  await row(/^Cy Dee/).click();
  await expect(page.getByRole('alert')).toContainText('This submission did not build');
  await expectAccessible(page, 'marks');
  const mark = page.getByRole('textbox', { name: 'Mark' });
  await mark.fill('80');
  await expect(ringside.button('Save and go to next')).toHaveAccessibleDescription(/0 to 65/);
  await mark.fill('20');
  await row(/^bo/).click();
  await expect(row(/^Cy Dee/)).toContainText('Not saved');
  await row(/^Cy Dee/).click();
  await expect(mark).toHaveValue('20');
  await mark.press('Enter');
  await expect(row(/^Cy Dee/)).toContainText('20');
  await expect(mark).toBeFocused();

  await row(/^bo/).click();
  await page.getByLabel('Zero, with a reason').check();
  await page.getByRole('textbox', { name: 'Reason' }).fill('Copied');
  await ringside.button(/^Outposts, seat 2/).click();
  await ringside.region('Playback').waitFor();
  await page.keyboard.press('i');
  await expect(page.getByRole('tab', { name: /^Inspect/, selected: true })).toBeVisible();
  await expectAccessible(page, 'a replay over the marks');
  await page.getByRole('dialog').getByRole('button', { name: 'Back', exact: true }).click();
  await ringside.button('Save and go to next').click();
  await ringside.button('100% similar to another').click();
  await expect(ringside.region('bo').locator('.cm-markedLine').first()).toBeVisible();
  await expectAccessible(page, 'similar code');

  await page.getByRole('tab', { name: /Class list/ }).click();
  await expect(page.getByRole('row', { name: /^Di Wu/ })).toContainText('Handed in nothing');
  await expect(page.getByRole('row', { name: /^Bo Chen/ })).toContainText('Check this name');
  await expectAccessible(page, 'the class list');
  await page.getByLabel('Submission of Bo Chen').selectOption({ label: 'bo' });
  await expect(page.getByText('0 to check')).toBeVisible();

  await expect(page.getByText('4 of 4 students marked')).toBeVisible();

  await page.getByRole('tab', { name: 'Marks' }).click();
  await row(/^Cy Dee/).click();
  ringside.write('class/cyd.ts', `let = = ;\n${idleBot}`);
  await ringside.answerDialogsWith(join(folder, 'class'));
  await ringside.button('Redo').click();
  await page.getByRole('menuitem', { name: 'From a folder…' }).click();
  await expect(previewed(1).getByLabel('Name')).toHaveValue('cyd');
  await ringside.button('Redo with these files').click();
  await expect(row(/^Cy Dee/)).toContainText(/Did not build20\?Check/);
  await ringside.button('Confirm and go to next').click();

  await ringside.answerDialogsWith(ringside.write('late/bot.ts', 'const = ;'));
  await ringside.button('Add a late submission').click();
  await page.getByRole('menuitem', { name: 'From a file or zip…' }).click();
  await expect(ringside.button('Add 1 late submission')).toHaveAccessibleDescription(/Whose/);
  await previewed(1).getByLabel('Author').click();
  await page.getByRole('option', { name: 'Di Wu' }).click();
  await ringside.button('Add 1 late submission').click();
  await expect(page.getByText('3 of 4 students marked')).toBeVisible();

  await ringside.answerDialogsWith(join(folder, 'marks.csv'));
  await ringside.button('Export CSV').click();
  await expect(page.getByText('Saved, with 1 mark still blank')).toBeVisible();
  const csv = readFileSync(join(folder, 'marks.csv'), 'utf8');
  expect(csv).toMatch(/"Bo Chen",.*"bo",.*,0,"Copied"/);
  expect(csv).toMatch(/"Cy Dee",.*"Did not build",.*,20,/);
});
