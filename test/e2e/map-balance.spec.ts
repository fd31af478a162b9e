import { expect } from '@playwright/test';
import { range } from '@shared/collections';
import { test } from './support/ringside';

test('an unsaved map is found lopsided, and the report outlives a test play and an edit', async ({
  ringside,
}) => {
  const { page } = ringside;
  const shover = (distance: number) => `console.log('PUSH E ${distance}')`;
  await ringside.addBots(
    Object.fromEntries(range(6).map((bot) => [`shover${bot}.js`, shover(bot + 1)])),
  );
  await ringside.show('Maps');
  await ringside.button('New map').click();
  const draw = async (text: string) => {
    await page.getByText('Text', { exact: true }).click();
    await page.getByLabel('Map as text').fill(text);
    await page.getByText('Analysis', { exact: true }).click();
  };
  await draw('#####\n#12!#\n#####');

  await ringside.choose('Overlay', 'Pushed into a trap');
  await expect(ringside.region('Overlay')).toContainText('In danger: 1 cell.');

  const balance = ringside.region('Balance');
  await balance.getByLabel('Seeds').fill('10');
  await expect(balance).toContainText('10 seeds × 2 seatings = 20 matches');
  await ringside.button('Check balance').click();
  await expect(balance).toContainText('Start 1 wins more often', { timeout: 45_000 });
  await expect(ringside.region('Overlay')).toContainText('Numbers count deaths');

  await ringside.button('Test play').click();
  await expect(page.getByRole('heading', { name: 'Test play' })).toBeVisible();
  await ringside.button('Back').click();
  await expect(balance).toContainText('This map is unfair');
  await expect(balance).not.toContainText('has changed');
  await draw('######\n#1 2!#\n######');
  await expect(balance).toContainText('The map has changed since this check');
  const overlay = ringside.region('Overlay');
  await expect(overlay).not.toContainText('Numbers count deaths');
  await ringside.button('Undo').click();
  await expect(overlay).toContainText('Numbers count deaths');

  await ringside.button('Back').click();
  await ringside.button('New map').click();
  await expect(ringside.button('Resize: 20 × 20')).toBeVisible();
  await expect(balance).not.toContainText('This map is unfair');
  await expect(overlay).not.toContainText('Numbers count deaths');
});
