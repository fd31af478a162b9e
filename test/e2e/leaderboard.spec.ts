import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './support/ringside';

test('a game played alone goes from its rules page to a leaderboard and a replay', async ({
  ringside,
}) => {
  const { page } = ringside;
  await ringside.show('Entries');
  await ringside.choose('Game', 'Synchro-donjon');
  await ringside.button('Rules').click();
  await expect(ringside.region('Rules').getByRole('table').first()).toBeVisible();
  await expect(ringside.region('Rules').getByRole('link')).toHaveCount(0);
  const starter = join(ringside.folder, 'mine.js');
  await ringside.answerDialogsWith(starter);
  await ringside.button('JavaScript').click();
  await expect.poll(() => existsSync(starter)).toBe(true);

  await ringside.button('Back').click();
  await ringside.button('Add the house bots').click();
  await ringside.chooseMenuItem('new-tournament');
  await page.getByLabel('Boards').fill('3');
  await ringside.button('Start tournament').click();
  await expect(ringside.region(/^(Champion|Joint champions)$/)).toBeVisible();
  const rows = ringside.region('Leaderboard').getByRole('listitem');
  await expect(rows).toHaveCount(3);
  const last = await rows.last().locator('bdi').innerText();
  await rows.last().getByRole('button').first().click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(`${last} v1`);

  await ringside.show('Matches');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(3);
  await expect(page.getByRole('main').getByRole('listitem').first()).toContainText('v1 · Score');
  await ringside.choose('Game', 'Scriptbot Warz');
  await expect(page.getByText('No matches of Scriptbot Warz yet')).toBeVisible();
});
