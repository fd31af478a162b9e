import { expect, type Locator } from '@playwright/test';
import { idler } from './support/bots';
import { call } from './support/bridge';
import { type Ringside, test } from './support/ringside';

async function openEditor(ringside: Ringside, names: string[], format: string) {
  await ringside.addBots(Object.fromEntries(names.map((name) => [`${name}.js`, idler])));
  await ringside.chooseMenuItem('new-tournament');
  await ringside.choose('Format', format);
  const bracket = ringside.region('Bracket');
  return {
    tie: (id: string) => bracket.locator(`[data-card="tie ${id}"]`),
    named: (tie: Locator, name: string) => tie.getByRole('button', { name, exact: true }),
  };
}

test('seeds moved by mouse and keyboard, and a changed round, are what gets played', async ({
  ringside,
}) => {
  const { page } = ringside;
  const { tie, named } = await openEditor(ringside, ['ant', 'bee', 'cat'], 'Single elimination');
  const [upper, lower] = [tie('last-4-1'), tie('last-4-2')];
  const forecast = page.getByLabel('Forecast');
  await expect(forecast).toContainText('2 matches · under a minute');
  await expect(upper).toContainText(/ant.*Bye/);

  await named(lower, 'cat').dragTo(named(upper, 'ant'));
  await expect(upper).toContainText(/cat.*Bye/);
  await expect(lower).toContainText(/bee.*ant/);
  await expect(ringside.button('By hand')).toHaveAttribute('aria-pressed', 'true');

  await named(lower, 'bee').focus();
  for (const key of ['Space', 'ArrowUp', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  await expect(upper).toContainText(/cat.*bee/);
  await page.keyboard.press('Control+z');
  await expect(upper).toContainText(/cat.*Bye/);
  await page.keyboard.press('Control+Shift+z');
  await expect(lower).toContainText(/ant.*Bye/);

  await ringside.button(/^Edit Final/).click();
  await page.getByLabel('Round name').fill('The decider');
  await page.getByRole('dialog').getByLabel('Best of').fill('2');
  await page.getByLabel('Keep these maps for this round alone').check();
  await expect(page.getByRole('dialog')).toContainText('Tick only the maps to keep.');
  for (const map of ['Map 1', 'Map 3']) await page.getByRole('dialog').getByLabel(map).uncheck();
  await ringside.button('Apply').click();
  await expect(forecast).toContainText('3 matches');
  await expect(ringside.region('Problems')).toContainText('The decider is best of 2');
  await ringside.button('Clear').click();
  await expect(ringside.button('Start tournament')).toHaveAccessibleDescription(/at least 2/);
  await ringside.button('Undo').click();

  await page.getByLabel('Rounds').fill('1');
  await ringside.button('Start tournament').dblclick();
  // Idlers never strike, so every tie falls to the seeding.
  await expect(ringside.region('Champion')).toContainText('cat', { timeout: 60_000 });
  await expect(upper).toContainText(/cat.*1st.*bee.*2nd/);
  await expect(lower).toContainText(/ant.*Bye/);
  await expect(ringside.region('Bracket')).toContainText(/The decider\s*Best of 2 · Map 2/);
  await expect(ringside.region('Bracket')).toContainText(/Semi-finals\s*One match · Map 1, Map 3/);
  expect(await call(page, 'listTournaments', undefined)).toHaveLength(1);

  await ringside.chooseMenuItem('new-tournament');
  await ringside.button('Rating').click();
  await expect(ringside.region(/^Line-up/)).toContainText(/\d{4} ± \d+/);
  await expect(forecast).not.toContainText('guess');
});

test('an entry moves to a free seat in another heat, and an impossible plan says why', async ({
  ringside,
}) => {
  const { page } = ringside;
  const { tie, named } = await openEditor(ringside, ['ant', 'bee', 'cat', 'dog', 'eel'], 'Heats');
  await page.getByLabel('Advancing').fill('4');
  await expect(ringside.region('Bracket')).toContainText('nobody is eliminated');
  await expect(ringside.button('Start tournament')).toHaveAccessibleDescription(
    /nobody is eliminated/,
  );

  await page.getByLabel('Advancing').fill('2');
  await named(tie('heat-1-2'), 'eel').dragTo(tie('heat-1-1').getByRole('button').first());
  await expect(tie('heat-1-1')).toContainText(/ant.*bee.*eel/);
  await expect(tie('heat-1-2')).not.toContainText('eel');

  await page.getByLabel('Advancing').fill('1');
  await expect(ringside.region('Problems')).toContainText('no longer apply');
  await ringside.button('Undo').click();
  await expect(tie('heat-1-1')).toContainText(/ant.*bee.*eel/);
});

test('a large round robin opens whole, and search goes to a tie and draws only what is in view', async ({
  ringside,
}) => {
  const names = Array.from({ length: 24 }, (_, index) => `bot${index + 10}`);
  const { named } = await openEditor(ringside, names, 'Round robin');
  const bracket = ringside.region('Bracket');
  await expect(ringside.page.getByLabel('Forecast')).toContainText('276 matches');
  const whole = bracket.locator('[data-far] svg').first();
  await expect(whole).toBeInViewport({ ratio: 1 });
  await expect(named(bracket, 'bot33')).toBeInViewport();
  await expect(named(bracket, 'Round 23, tie 12')).toHaveCount(0);

  await ringside.page.getByLabel('Search the bracket').fill('round 1, tie 1');
  await expect(named(bracket, 'Round 1, tie 1')).toBeInViewport();
  await ringside.page.getByLabel('Search the bracket').fill('round 23, tie 12');
  await expect(named(bracket, 'Round 23, tie 12')).toBeInViewport();
  await expect(named(bracket, 'Round 1, tie 1')).toHaveCount(0);
  await ringside.button('Fit the bracket').click();
  await expect(whole).toBeInViewport({ ratio: 1 });
});
