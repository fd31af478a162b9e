import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { idler } from './support/bots';
import { test } from './support/ringside';

test('an entry takes versions and a new name, and its author is merged and parted again', async ({
  ringside,
}) => {
  const { page } = ringside;
  await ringside.show('Entries');
  const first = ringside.write('anna/bot.js', idler);
  await ringside.drop(first, ringside.write('ana/bot.js', idler));
  await ringside.confirmImport();

  await page.getByRole('tab', { name: 'People' }).click();
  await ringside.card('anna').getByRole('button', { name: /^bot/ }).click();
  await expect(ringside.region('Versions')).toContainText('Version 1');
  await ringside.drop(ringside.write('other.js', `${idler} // Better.`));
  await expect(ringside.region('Versions')).toContainText('Version 2');
  await ringside.drop(first);
  await expect(page.getByText('These files are the same as version 1.')).toBeVisible();
  await expect(ringside.region('Versions')).not.toContainText('Version 3');

  const current = ringside.region('Versions').getByRole('button', { name: /Current/ });
  await ringside.button('Make it current').click();
  await expect(current).toContainText('Version 1');
  await ringside.button('Undo').click();
  await expect(current).toContainText('Version 2');
  await ringside.button('Label and note').click();
  await page.getByLabel('Note', { exact: true }).fill('Never moves.');
  await page.getByLabel('Label', { exact: true }).fill('2');
  await expect(page.getByRole('dialog')).toContainText('looks like a version’s number');
  await page.getByLabel('Label', { exact: true }).fill('calm');
  await page.keyboard.press('Enter');
  await expect(ringside.region('This version')).toContainText(/Version 1 “calm”.*Never moves\./);
  await expectAccessible(page, 'a labelled version');

  await ringside.button('Name and author').click();
  await page.getByLabel('Name', { exact: true }).fill('Champ');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Champ' })).toBeVisible();

  await ringside.button('Back').click();
  await ringside.button('Merge anna').click();
  await ringside.choose('Person to keep', 'ana');
  await ringside.button('Merge').click();
  await expect(ringside.card('ana')).toContainText('Champ');
  await ringside.button('Undo the latest').click();
  await expect(ringside.card('anna')).toContainText('Champ');

  // The screen changes under files that are held over it.
  const letGo = await ringside.dragOver(first);
  await expect(page.getByText('Drop to add bots')).toBeVisible();
  await ringside.chooseMenuItem('quick-match');
  await expect(page.getByRole('heading', { name: 'Quick match' })).toBeVisible();
  await letGo();
  await expect(page.getByText('Drop bots on Entries, maps on Maps')).toBeVisible();

  await ringside.show('Entries');
  await ringside.drop(first);
  await page.getByRole('combobox', { name: 'Author' }).fill('anna');
  await expect(page.getByRole('dialog')).toContainText('Same as version 1');
  await expect(page.getByRole('dialog')).toContainText('This is the entry Champ, by anna.');
});
