import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { test } from './support/ringside';
import { manifest, refereeEndingWith, writeTally } from './support/tally';

// With no sandbox, the approval is on the path too.
test.use({ environment: { RINGSIDE_SANDBOX: 'off' } });

test('a pack is dropped, approved, checked, played, followed and hidden', async ({ ringside }) => {
  test.slow();
  const { page } = ringside;
  const folder = writeTally(ringside);
  const dialog = page.getByRole('dialog');
  const result = ringside.region('Result');
  const checked = { timeout: 40_000 };
  ringside.write('tally/game.json', JSON.stringify({ ...manifest, seats: { min: 2, max: 9 } }));

  await ringside.show('Entries');
  await ringside.drop(folder);
  await expect(dialog).toContainText('game.json: seats.max');
  ringside.write('tally/game.json', JSON.stringify(manifest));
  await ringside.button('Try again').click();
  await expect(ringside.region('House bots')).toContainText(/steady/i);
  await expectAccessible(page, 'Game');

  await ringside.button('Read and approve…').click();
  await expect(ringside.region('Source')).toContainText('console.error');
  await ringside.button('Approve').click();
  await ringside.button('Check').click();
  await expect(result).toContainText('Passed', checked);
  await expect(page.getByRole('img', { name: 'The Tally board' })).toBeVisible();
  await expectAccessible(page, 'Check');
  await ringside.button('Back').click();
  const first = (await ringside
    .region('Pack')
    .getByText(/^Version/)
    .textContent())!.slice(0, 16);

  await ringside.button('Add the house bots').click();
  await ringside.button('Quick match').click();
  await ringside.button('Play match').click();
  await expect(page.locator('[data-replay-player]')).toBeVisible(checked);

  await ringside.show('Games');
  await ringside.button('Tally').click();
  await ringside.answerDialogsWith(folder);
  await ringside.button('Follow a folder…').click();
  await expect(result).toContainText('Passed', checked);
  ringside.write('tally/referee.js', refereeEndingWith('"first"'));
  await ringside.button('Approve this and later saves').click();
  await expect(result).toContainText('This save was not added', checked);
  await expect(result).toContainText('ranks');
  await page.getByRole('tab', { name: 'Traffic' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('in place of frame 3');
  await page.getByRole('tab', { name: 'Stderr' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('turn 2');
  await ringside.button('Back').click();
  await expect(ringside.region('Pack')).toContainText(first);

  await ringside.button('Check').click();
  ringside.write('tally/referee.js', refereeEndingWith('[2, 1]'));
  await expect(result).toContainText('This save is now the newest version', checked);
  await ringside.button('Back').click();
  await expect(ringside.region('Pack')).not.toContainText(first);

  const zip = join(ringside.folder, 'tally.zip');
  await ringside.answerDialogsWith(zip);
  await ringside.button('Export…').click();
  await expect.poll(() => existsSync(zip)).toBe(true);
  await ringside.drop(zip);
  await expect(page.getByText('The library already has this version of Tally.')).toBeVisible();

  await ringside.show('Games');
  await ringside.button('More for Tally').click();
  await expect(ringside.card('Tally')).toContainText('Following a folder');
  await page.getByRole('menuitem', { name: 'Hide' }).click();
  await expect(ringside.card('Tally')).toBeHidden();
  await expectAccessible(page, 'Games');
  await ringside.show('Entries');
  await expect(page.getByRole('combobox', { name: 'Game' })).toHaveValue('Scriptbot Warz');
  await ringside.show('Games');
  await page.getByRole('switch', { name: 'Show 1 hidden' }).click();
  await ringside.button('Show again').click();
  await expect(ringside.button('More for Tally')).toBeVisible();
});
