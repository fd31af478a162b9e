import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { call } from './support/bridge';
import { exportAs, openInBrowser } from './support/exports';
import { projectRoot, test } from './support/ringside';

test('a season is made, changed, exported, removed and brought back', async ({ ringside }) => {
  const { page } = ringside;
  // The first is finished, and the second is not.
  for (const [release, name] of Object.entries({ '0.1.0': 'March', 'schema-14': 'April' })) {
    const path = join(projectRoot, 'test/fixtures/released', release, 'night.ringside');
    const { id } = (await call(page, 'importTournament', { path }))!;
    await call(page, 'renameTournament', { id, name });
  }

  await ringside.show('Seasons');
  await ringside.button('New season').click();
  await page.getByLabel('Name', { exact: true }).fill('Spring');
  await page.getByLabel('March').check();
  await page.getByLabel('April').check();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toHaveText('Your changes are not saved yet.');
  await ringside.button('Make the season').click();
  const leader = page.getByRole('row').nth(1);
  await expect(leader).toHaveText('1slugger1 night · 1 won10');
  await expect(ringside.region('The race')).toContainText('6idler');
  await expectAccessible(page, 'Season');

  await page.getByRole('tab', { name: 'Night by night' }).click();
  await ringside.button('Nights and points').click();
  await page.getByLabel('Points for places').fill('3, x');
  await expect(page.getByRole('dialog')).toContainText('"x" is not a number');
  await page.getByLabel('Points for places').fill('3, 1');
  await page.getByLabel('Best nights').fill('1');
  await page.keyboard.press('Enter');
  await expect(leader).toHaveText('1slugger31st3');
  await expect(page.getByRole('row').first()).toContainText('Not finishedApril');

  await ringside.button('Undo').click();
  await expect(leader).toHaveText('1slugger101st10');

  const exported = await openInBrowser(ringside, await exportAs(ringside, /Web page/, 'a.html'));
  await expect(exported.page.getByRole('heading', { level: 1 })).toHaveText('Spring');
  await exported.page.close();

  await ringside.button('Rename or remove').click();
  await page.getByRole('menuitem', { name: 'Remove' }).click();
  await expect(page.getByText('No seasons yet')).toBeVisible();
  await ringside.button('Undo').click();
  await expect(ringside.card('Spring')).toContainText(/2 nights.*Every night counts.*10 points/);
});
