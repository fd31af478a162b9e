import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/ringside';

const corridor = '#####\n#1 2#\n#####\n';

test('maps are imported, copied, renamed, exported and archived', async ({ ringside }) => {
  const { page } = ringside;
  const choose = async (name: string, action: string) => {
    await ringside.button(`Actions for ${name}`).click();
    const menu = page.getByRole('menu', { name: `Actions for ${name}`, exact: true });
    await menu.getByRole('menuitem', { name: action }).click();
  };
  await ringside.show('Maps');
  await ringside.answerDialogsWith(
    ringside.write('typo.txt', '#####\n#1?2#\n#####\n'),
    ringside.write('corridor.txt', corridor.replaceAll('\n', '\r\n')),
  );
  await ringside.button('Import').click();
  await expect(ringside.card('corridor')).toContainText('5 × 3 · up to 2 bots');
  const refusal = page.getByRole('alert').filter({ hasText: 'Could not import typo.txt' });
  await expect(refusal).toContainText(/column 3/i);
  await refusal.getByRole('button').click();
  await expect(ringside.card('typo')).toBeHidden();
  await ringside.drop(ringside.write('lonely.txt', corridor.replace('2', ' ')));
  await expect(ringside.card('lonely')).toContainText(/Draft.*Start 2 is missing/);
  await page.getByRole('alert').filter({ hasText: 'as a draft' }).getByRole('button').click();

  await choose('corridor', 'Duplicate');
  const name = page.getByLabel('Map name');
  const editAndLeave = async (button: string) => {
    await ringside.button(button).click();
    await name.fill('Unfinished');
    await ringside.button('Flip left to right').click();
    await ringside.button('Back').click();
  };
  await editAndLeave('Edit: corridor copy');
  await choose('corridor copy', 'Rename…');
  await page.getByLabel('Name', { exact: true }).fill('Alley');
  await page.keyboard.press('Enter');
  await ringside.button('Continue: Alley').click();
  await expect(name).toHaveValue('Alley');
  await ringside.button('Back').click();
  await ringside.button('Edit: Alley').click();
  await expect(page.getByLabel('Earlier work')).toContainText('your unsaved changes');
  await ringside.button('Go back to the saved map').click();
  await ringside.button('Back').click();

  await editAndLeave('Edit a copy: Map 1');
  await ringside.button('Edit a copy: Map 1').click();
  await expect(name).toHaveValue('Map 1 copy');
  await ringside.button('Back').click();
  await expect(ringside.card('Unfinished')).toContainText('Unsaved');

  const [text, picture] = [join(ringside.folder, 'out.txt'), join(ringside.folder, 'out.png')];
  for (const [path, action] of [
    [text, 'Export as text…'],
    [picture, 'Export as PNG…'],
  ] as const) {
    await ringside.answerDialogsWith(path);
    await choose('Alley', action);
    await expect(page.getByText(path)).toBeVisible();
    await page.getByRole('alert').filter({ hasText: path }).getByRole('button').click();
  }
  expect(readFileSync(text, 'utf8')).toBe(corridor);
  const png = readFileSync(picture);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    2000,
    1200,
  ]);

  await choose('Alley', 'Archive');
  await expect(ringside.card('Alley')).toBeHidden();
  await ringside.button('Undo').click();
  await choose('corridor', 'Archive');

  await expect(ringside.card('corridor')).toBeHidden();
  await ringside.restart();
  await ringside.addBots({ 'idle.js': "console.log('PASS')" });
  await ringside.chooseMenuItem('quick-match');
  await expect(ringside.region('Map').getByRole('checkbox')).toHaveText([
    /Map 1/,
    /Map 2/,
    /Map 3/,
    /Alley/,
  ]);
  const alley = ringside.page.getByRole('checkbox', { name: 'Alley' });
  await alley.check();
  await ringside.button('Add a seat').click();
  await expect(ringside.button('Play match')).toHaveAccessibleDescription(
    /starts for 2 bots, not 3/,
  );
  await alley.uncheck();
  await expect(alley).toBeDisabled();
});
