import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { crasher, dozer, idler } from './support/bots';
import { test } from './support/ringside';

test('bots arrive by picker and by drop, and a broken one is explained', async ({ ringside }) => {
  const { page } = ringside;
  await ringside.show('Entries');
  await ringside.answerDialogsWith(ringside.write('steady.js', idler));
  await ringside.button('Choose files…').click();
  await ringside.confirmImport();
  await expect(ringside.card('steady')).toContainText('JavaScript');

  await ringside.drop(
    dirname(ringside.write('broken/main.js', crasher)),
    ringside.write('notes.txt', 'Buy pizza.'),
  );
  await ringside.confirmImport();
  await expect(page.getByRole('alert')).toContainText('1 bot added, 1 bot refused');

  await ringside.drop(ringside.write('steady.js', `${idler} // Improved.`));
  await ringside.confirmImport();
  await expect(ringside.card('steady')).toContainText('2 versions');
  await expect(ringside.region('Refused submissions')).toContainText('notes.txt');

  await ringside.button('Archive steady').click();
  await expect(ringside.card('steady')).toBeHidden();
  await ringside.button('Undo').click();
  await expect(ringside.card('steady')).toBeVisible();

  await ringside.chooseMenuItem('quick-match');
  await page.getByLabel('Rounds').fill('none');
  await expect(ringside.button('Play match')).toBeDisabled();
  await expect(ringside.button('Play match')).toHaveAccessibleDescription(/whole number/);
  await page.getByLabel('Rounds').fill('2');
  await ringside.button('Play match').click();
  const problem = page.getByRole('tabpanel', { name: 'Problems' });
  await expect(problem).toContainText('Crashed');
  await expect(problem).toContainText('Error: <b>lost the plot</b>');
  await expect(problem).not.toContainText('steady');
});

test('a saved starter bot can be entered as it is', async ({ ringside }) => {
  const path = join(ringside.folder, 'mine.js');
  await ringside.show('Entries');
  await ringside.answerDialogsWith(path);
  await ringside.button('Save a starter bot').click();
  await ringside.page.getByRole('menuitem', { name: 'JavaScript' }).click();
  await expect(ringside.page.getByText('Starter bot saved')).toBeVisible();
  await ringside.drop(path);
  await ringside.confirmImport();
  await expect(ringside.card('mine')).toContainText('JavaScript');
});

test('a quick match shows who is thinking, and cancelling it saves nothing', async ({
  ringside,
}) => {
  await ringside.addBots({ 'sleepy.js': dozer });
  await ringside.chooseMenuItem('quick-match');
  await ringside.page.getByLabel('Time limit').fill('600000');
  await ringside.button('Play match').click();
  await expect(ringside.page.getByText('waiting on sleepy')).toBeVisible();
  await ringside.button('Cancel').click();
  await expect(ringside.button('Play match')).toBeEnabled();
  await ringside.show('Matches');
  await expect(ringside.page.getByText('No matches yet')).toBeVisible();
});
