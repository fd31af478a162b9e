import { expect } from '@playwright/test';
import { range } from '@shared/collections';
import { expectAccessible } from './support/accessibility';
import { call } from './support/bridge';
import { holdable, holdBots, patientMs } from './support/hold-bots';
import { cutTexts, shrinkWindow } from './support/layout';
import { test } from './support/ringside';

test('a saved change is compared with the version before, across a restart', async ({
  ringside,
}) => {
  await ringside.addBots({ 'mine.js': `console.log('nonsense')` });
  await ringside.card('mine').getByRole('button').first().click();
  await ringside.answerDialogsWith(ringside.write('mine.js', `console.log('nonsense')`));
  await ringside.button('Follow source').click();
  await ringside.page.getByRole('menuitem', { name: 'Follow a file…' }).click();
  await expect(ringside.button('Following source')).toBeVisible();
  ringside.write('mine.js', holdable);
  await expect(ringside.region('Versions')).toContainText('Version 2');
  await ringside.button('Label and note').click();
  await ringside.page.getByLabel('Label', { exact: true }).fill('first try');
  await ringside.button('Save').click();
  await expect(ringside.page.getByRole('dialog')).toBeHidden();
  await expectAccessible(ringside.page, 'an entry');

  const choice = (name: string) => ringside.page.getByRole('combobox', { name });
  await ringside.button('Match history').click();
  await ringside.page.getByText('This bot has not played yet').waitFor();
  await ringside.button('Play a match').click();
  await expect(choice('Seat 1')).toHaveValue('mine');
  for (const _ of range(2)) await ringside.button('Back').click();
  await ringside.button('Compare in the lab').click();
  await expect(choice('New version')).toHaveValue('v2 (current)');
  await expect(choice('Old version')).toHaveValue('v1 “first try”');
  await ringside.page.getByLabel('Seeds per map').fill('3');
  await ringside.page.getByLabel('Rounds').fill('2');
  await expect(ringside.page.getByText('3 seeds × 2 seats × 3 maps = 18 matches')).toBeVisible();
  await expectAccessible(ringside.page, 'a new comparison');
  await ringside.page.getByLabel('Time limit').fill(String(patientMs));
  const letGo = await holdBots(ringside);
  await ringside.button('Start').click();
  await ringside.button('Pause').click();
  await letGo();
  await expect(ringside.region('Verdict')).toContainText('Paused after');
  await expect(ringside.region('Verdict')).toContainText('Old · v1 “first try”');

  await ringside.restart();
  const { page } = ringside;
  await ringside.show('Lab');
  await ringside.button(/mine v2.*Paused/).click();
  await ringside.button('Resume').click();
  await expect(ringside.region('Verdict')).toContainText('Nothing separates them', {
    timeout: 45_000,
  });
  await expectAccessible(ringside.page, 'a comparison');
  await ringside.region('Warnings').getByRole('button').click();
  await expect(page.getByRole('heading', { name: 'Unreadable reply: mine v1' })).toBeVisible();
  await expectAccessible(ringside.page, 'the matches behind a figure');
  await ringside.button('Side by side').first().click();
  await expect(ringside.region('mine v2 vs mine v1')).toBeVisible();
  await expect(ringside.region('mine v1 vs mine v2')).toBeVisible();
  const scrubbers = page.getByRole('slider');
  await ringside.button('Go to the start').last().click();
  await ringside.button('Next action').first().click();
  await expect(scrubbers.last()).toHaveValue('1');
  await page.getByRole('switch', { name: 'Play together' }).uncheck();
  await ringside.button('Next action').last().click();
  await expect(scrubbers.last()).toHaveValue('2');
  await expect(scrubbers.first()).toHaveValue('1');
  await expectAccessible(page, 'side by side');
  await shrinkWindow(ringside);
  for (const hasDetails of [true, false]) {
    await page.getByRole('switch', { name: 'Details' }).setChecked(hasDetails);
    const board = (await page
      .getByRole('img', { name: /board$/ })
      .first()
      .boundingBox())!;
    expect(Math.min(board.width, board.height)).toBeGreaterThan(300);
  }
  expect(await cutTexts(page.locator('main header').first())).toEqual([]);

  await ringside.show('Lab');
  await ringside.button('Archive').click();
  await page.getByRole('switch', { name: 'Show 1 archived' }).check();
  await ringside.button('Restore').click();
  await expect(ringside.button('Archive')).toBeVisible();
  await ringside.show('Ladder');
  await expect(page.getByRole('row', { name: /mine v2 1500 ±/ })).toContainText('18');
  await expect(page.getByRole('row', { name: /mine v1/ })).toBeHidden();
  await page.getByLabel('Versions to rate').selectOption('Every version');
  await expect(page.getByRole('row', { name: /mine v1\s+“first try” 1500 ±/ })).toBeVisible();
  const comparisons = page.getByRole('checkbox', { name: 'Comparisons 18' });
  await comparisons.uncheck();
  await expect(page.getByText('Nobody is rated yet')).toBeVisible();
  await comparisons.check();
  await expect(page.getByRole('table', { name: 'Ladder' })).toBeVisible();
  await expectAccessible(ringside.page, 'the ladder');
});

test('a comparison that is too short offers the matches that it needs', async ({ ringside }) => {
  const { page } = ringside;
  await ringside.addBots({ 'first.js': holdable, 'second.js': `${holdable} // again` });
  const [first, second] = await call(page, 'listEntries', undefined);
  const id = await call(page, 'createComparison', {
    game: 'scriptbot',
    seed: '1',
    settings: { rounds: 1 },
    timeLimitMs: patientMs,
    newVersionId: first!.current.id,
    oldVersionId: second!.current.id,
    fieldVersionIds: [],
    mapVersionIds: [],
    blocks: 1,
    marginElo: null,
  });
  await call(page, 'runComparison', { id });
  await ringside.show('Lab');
  await ringside.button(/first.*second/).click();
  await expect(ringside.region('Verdict')).toContainText('cannot tell yet');
  const letGo = await holdBots(ringside);
  await ringside.button(/^Play [\d,]+ more matches$/).dblclick();
  await expect(ringside.region('Verdict')).toContainText(/Played 2 of \d\d matches/);
  await ringside.button('Pause').click();
  await letGo();
  await expect(ringside.region('Verdict')).toContainText('Paused after');
  await expect(page.getByText(/^Could not/)).toBeHidden();
});
