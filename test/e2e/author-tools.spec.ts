import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { test } from './support/ringside';

test('an author follows a bad move from the history to its fix', async ({ ringside }) => {
  const { page } = ringside;
  await ringside.addBots({
    'mumbler.js': `console.error('hmm'); console.log('PAS');`,
    'waiter.js': `console.log('PASS');`,
  });
  await ringside.chooseMenuItem('quick-match');
  await page.getByLabel('Rounds').fill('3');
  await expectAccessible(page, 'quick match');
  await ringside.button('Play match').click();
  await ringside.region('Playback').waitFor();
  await ringside.addBots({ 'mumbler.js': `console.log('PASS');` });

  await ringside.show('Matches');
  const rows = page.getByRole('list', { name: 'Matches' }).getByRole('listitem');
  await ringside.choose('Warning', 'Unreadable reply');
  await ringside.choose('Bot', /waiter/);
  await expect(page.getByText('No matches found')).toBeVisible();
  await ringside.choose('Bot', /mumbler/);
  await expect(rows).toHaveCount(1);
  await expectAccessible(page, 'Matches');
  await rows.click();

  await ringside.region('Playback').waitFor();
  await page.keyboard.press('End');
  await page.getByRole('tab', { name: /^Inspect/ }).click();
  await ringside.button(/^Inspect seat \d: mumbler/).click();
  await ringside.button('Copy input').click();
  await page.getByRole('menuitem', { name: 'This input' }).click();
  const clipboard = () => ringside.app.evaluate((electron) => electron.clipboard.readText());
  await expect.poll(clipboard).toMatch(/^=== Round 3\n--- arguments/);

  const folder = join(ringside.folder, 'position');
  await ringside.answerDialogsWith(folder);
  await ringside.button('Reproduce').click();
  await expect(ringside.region('Run the bot on this position')).toContainText(folder);
  await expectAccessible(page, 'Reproduce');
  expect(existsSync(join(folder, 'source/mumbler.js'))).toBe(true);
  await ringside.button('Done').click();

  await ringside.button('Ask another version').click();
  await expect(page.getByRole('combobox', { name: 'Version' })).toHaveValue('v2 (current)');
  await ringside.button('Ask').click();
  await expect(ringside.region('mumbler, version 2')).toContainText('PASS');
  await expect(page.getByText('This version answers differently.')).toBeVisible();
  await expectAccessible(page, 'Ask another version');
  await page.keyboard.press('Escape');

  const file = join(ringside.folder, 'match.ringside-replay');
  await ringside.answerDialogsWith(file);
  await ringside.button('Export').click();
  await expect(page.getByText('Saved match.ringside-replay')).toBeVisible();
  await ringside.button('Rematch').click();
  await expect(page.getByRole('tab', { name: /^Inspect/ })).toHaveAttribute(
    'aria-selected',
    'false',
  );
  await ringside.show('Matches');
  await expect(rows).toHaveCount(1);
  await ringside.button('Clear the warning').click();
  await expect(rows).toHaveCount(2);

  await ringside.drop(ringside.write('notes.txt', 'hello'));
  await expect(page.getByText(/notes.txt: This is not a Ringside replay/)).toBeVisible();
  await ringside.show('Entries');
  await ringside.drop(file);
  await expect(page.getByRole('heading', { name: 'match.ringside-replay' })).toBeVisible();
  await expect(ringside.button('Rematch')).toHaveAccessibleDescription(/in your library/);
  for (const key of ['End', 'Space']) await page.keyboard.press(key);
  await expect(page.locator('[data-replay-player]')).toBeFocused();
  await ringside.show('Maps');
  await ringside.chooseMenuItem('open-replay');
  await expect(page.getByRole('heading', { name: 'match.ringside-replay' })).toBeVisible();
});
