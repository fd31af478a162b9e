import { join } from 'node:path';
import { expect } from '@playwright/test';
import { idler } from './support/bots';
import { type Ringside, test } from './support/ringside';

const submission = ({ page }: Ringside, number: number) =>
  page.getByRole('group', { name: `Submission ${number}`, exact: true });

test('a class’s export is previewed, corrected, saved and tried', async ({ ringside }) => {
  const row = (number: number) => submission(ringside, number);
  ringside.write('class/Ana Núñez_1_assignsubmission_file/bot.js', idler);
  ringside.write('class/Ben_2_assignsubmission_file/bot.txt', idler);
  ringside.write('class/Cy_3_assignsubmission_file/bot.js', idler);
  await ringside.show('Entries');
  await ringside.drop(join(ringside.folder, 'class'));
  await expect(row(1).getByLabel('Author')).toHaveValue('Ana Núñez');
  await expect(row(1).getByLabel('Language')).toHaveValue('javascript');
  await expect(row(2)).toContainText('no source code');

  await ringside.button('Cancel').click();
  await expect(ringside.page.getByText('Drop your bots here')).toBeVisible();
  await ringside.drop(join(ringside.folder, 'class'));

  await row(2).getByLabel('Language').selectOption('JavaScript');
  await expect(row(2).getByLabel('Main file')).toHaveValue('bot.js');
  await row(1).getByLabel('Name').fill('Ben');
  await row(1).getByLabel('Author').fill('Ben');
  await expect(row(2)).toContainText('same name and author');
  await row(1).getByLabel('Name').fill('Comet');
  await row(1).getByLabel('Author').fill('Ana N.');
  await row(3).getByLabel('Order').fill('1');
  await ringside.page.keyboard.press('Enter');
  await expect(row(1).getByLabel('Name')).toHaveValue('Cy');
  await ringside.confirmImport();

  await expect(ringside.card('Comet')).toContainText('Ana N.');
  for (const name of ['Cy', 'Comet', 'Ben']) {
    await expect(ringside.card(name)).toContainText('Ready');
  }
  await expect(ringside.page.getByRole('article')).toContainText([/Cy/, /Comet/, /Ben/]);
});

test('files are regrouped, and a regrouping is undone', async ({ ringside }) => {
  const row = (number: number) => submission(ringside, number);
  await ringside.show('Entries');
  await ringside.drop(ringside.write('one.js', idler));
  await expect(row(1)).toBeVisible();
  await ringside.drop(ringside.write('two.js', idler));
  await row(2).getByRole('button', { name: '1 file' }).click();
  await row(2).getByLabel('Destination').selectOption('1. one');
  await ringside.button('Merge into that bot').click();
  await expect(row(2)).toBeHidden();

  await ringside.button('2 files').click();
  await ringside.button('Split into 2 bots').click();
  await expect(row(2).getByLabel('Name')).toHaveValue('two');
  await ringside.button('Undo').click();
  await ringside.confirmImport();
  await ringside.button('Open one').click();
  await expect(ringside.page.getByText('two.js').first()).toBeAttached();
});

test('pasted code is named, saved and tried', async ({ ringside }) => {
  await ringside.show('Entries');
  await ringside.button('Add bots').click();
  await ringside.page.getByRole('menuitem', { name: 'Paste code…' }).click();
  await ringside.page.getByRole('textbox', { name: 'Code' }).fill(idler);
  await ringside.button('Continue').click();
  await expect(submission(ringside, 1).getByLabel('Language')).toHaveValue('javascript');
  await submission(ringside, 1).getByLabel('Name').fill('From chat');
  await ringside.confirmImport();
  await expect(ringside.card('From chat')).toContainText('Ready');
});

test('a trial finds the bot among a project’s programs, and another can be chosen', async ({
  ringside,
}) => {
  const { page } = ringside;
  const row = submission(ringside, 1);
  ringside.write('club/main.js', `console.log('I would say', 'PASS');`);
  ringside.write('club/gold.js', `${idler} // second try`);
  ringside.write('club/wood.js', idler);
  await ringside.show('Entries');
  await ringside.drop(join(ringside.folder, 'club'));
  await expect(row).toContainText('Chose gold.js: it passed a trial, and main.js did not.', {
    timeout: 30_000,
  });
  await ringside.button('split them').click();
  await expect(submission(ringside, 3).getByLabel('Name')).toHaveValue('wood');
  await ringside.button('Undo').click();
  await expect(row.getByLabel('Main file')).toHaveValue('gold.js');
  await ringside.confirmImport();

  await ringside.button('Open club').click();
  const choice = ringside.region('Choice of main file');
  await expect(choice).toContainText('Chose gold.js');
  await choice.getByLabel('Main file').selectOption('wood.js');
  await expect(choice).toContainText('You chose wood.js.');
  await expect(ringside.region('Versions').getByRole('button')).toHaveCount(2);

  ringside.write('club/gold.js', `${idler} // third try`);
  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await ringside.drop(join(ringside.folder, 'club'));
  await expect(row).toContainText('You chose wood.js for an earlier version.');
});
