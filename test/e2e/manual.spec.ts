import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expectPictures, openManual } from './support/manual';
import { test } from './support/ringside';

test('the manual opens beside the app, with pictures, links and a search', async ({ ringside }) => {
  const manual = await openManual(ringside);
  const main = manual.getByRole('main');
  const heading = (name: string) => main.getByRole('heading', { name, exact: true });
  expect(await manual.evaluate(`'ringside' in window`)).toBe(false);

  await main.getByRole('link', { name: /^The room/ }).click();
  await expectPictures(main);
  const link = main.getByRole('link', { name: 'tried', exact: true });
  await link.click();
  await expect(heading('Trials')).toBeInViewport();
  await manual.getByRole('button', { name: 'Back' }).click();
  await expect(link).toBeInViewport();

  await manual.keyboard.press('ControlOrMeta+F');
  await manual.keyboard.type('how do I restore backups');
  await expect(main.getByRole('listitem').first()).toContainText(/^Command line › backup/);
  await expectAccessible(manual, 'the manual’s search');
  await manual.keyboard.press('Enter');
  await expect(heading('backup and restore')).toBeInViewport();
  expect(await manual.evaluate(`CSS.highlights.get('found').size`)).toBeGreaterThan(1);

  await ringside.chooseMenuItem('Entering a Bot');
  await expect(heading('For entrants')).toBeInViewport();
  await ringside.chooseMenuItem('manual');
  await expect(heading('For entrants')).toBeInViewport();
  expect(ringside.app.windows()).toHaveLength(2);

  await manual.close();
  await expect((await openManual(ringside)).getByRole('heading', { level: 1 })).toHaveText(
    'The Ringside manual',
  );
});
