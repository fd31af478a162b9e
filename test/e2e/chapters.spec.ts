import { expect } from '@playwright/test';
import { test } from './support/ringside';

test('a run lists its boards, and jumps between them', async ({ ringside }) => {
  const { page } = ringside;
  await ringside.chooseMenuItem('quick-match');
  await ringside.choose('Game', 'Synchro-donjon');
  await ringside.button(/house bots/).click();
  await ringside.choose('Seat 1', 'Slayer');
  await page.getByLabel('Boards').fill('4');
  await ringside.button('Play match').click();

  const playback = ringside.region('Playback');
  const current = page.getByRole('tabpanel', { name: 'Boards' }).locator('[aria-current=true] td');
  await ringside.button('Board 3').click();
  await expect(current).toHaveText(['Board 3', '72', '30', '48']);
  await expect(playback).toContainText('turn 114 of 251');
  await page.keyboard.press('Shift+ArrowLeft');
  await expect(current).toHaveText(['Board 2', '71', '50', '29']);
  await expect(playback).toContainText('turn 43 of 251');
});
