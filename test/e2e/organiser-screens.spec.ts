import { expect, type Page } from '@playwright/test';
import { expectAccessible, seriousFaults } from './support/accessibility';
import { idler } from './support/bots';
import { test } from './support/ringside';

const names = ['Непобедимый завоеватель северных земель', 'SuperMegaDestroyer_v2_final'];

/** The elements, and their ::before and ::after, that are styled to animate or to ease. */
function movingParts(page: Page) {
  return page.evaluate<string[]>(`[...document.querySelectorAll('*')]
    .filter((element) => [null, '::before', '::after'].some((part) => {
      const { animationName, transitionDuration } = getComputedStyle(element, part);
      return animationName !== 'none' || /[1-9]/.test(transitionDuration);
    }))
    .map((element) => element.getAttribute('class'))`);
}

async function expectStillOnRequest(page: Page) {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await movingParts(page)).not.toEqual([]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await movingParts(page)).toEqual([]);
}

test('the organiser’s screens pass axe-core, and keep still when asked to', async ({
  ringside,
}) => {
  const { page } = ringside;
  await expectAccessible(page, 'Welcome');
  await ringside.show('Settings');
  await ringside.card('JavaScript').waitFor();
  await expectAccessible(page, 'Settings');
  await ringside.show('Maps');
  await ringside.card('Map 1').waitFor();
  await expectAccessible(page, 'Maps');
  await ringside.button('Rules').click();
  await expectAccessible(page, 'Rules');
  await ringside.button('Back').click();
  await ringside.button('New map').click();
  await page.getByRole('application').waitFor();
  await expectAccessible(page, 'Designer');

  await ringside.show('Entries');
  await ringside.drop(...names.map((name) => ringside.write(`${name}.js`, idler)));
  await ringside.button('Add 2 bots').waitFor();
  await expectAccessible(page, 'Import');
  await ringside.confirmImport();
  await expect(ringside.card(names[0]!)).toContainText('Ready');
  await expectAccessible(page, 'Entries');

  await ringside.chooseMenuItem('new-tournament');
  await page.getByLabel('Rounds').fill('1');
  await expectAccessible(page, 'New tournament');
  await ringside.button('Start tournament').click();
  await ringside.region('Champion').waitFor();
  await ringside.button(/^Final/).click();
  await expect(ringside.region('Bracket')).toContainText('Sudden death');
  await expectAccessible(page, 'Tournament');
  await expectStillOnRequest(page);

  const opening = ringside.app.waitForEvent('window');
  await ringside.button('Present').click();
  const projector = await opening;
  await projector.getByRole('region', { name: 'Stage' }).waitFor();
  await expectAccessible(page, 'Control desk');
  await expectStillOnRequest(projector);
  expect(await seriousFaults(projector)).toEqual([]);
});
