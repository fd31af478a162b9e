import { expect } from '@playwright/test';
import { idler } from './support/bots';
import { holdable, holdBots, patientMs } from './support/hold-bots';
import { quickRuntimes } from './support/quick-runtimes';
import { test } from './support/ringside';

test('a paused tournament offers to resume after a restart', async ({ ringside }) => {
  await ringside.addBots({ 'sleepy.js': holdable, 'steady.js': idler });
  await ringside.chooseMenuItem('new-tournament');
  await ringside.page.getByLabel('Tournament name').fill('Club night');
  await ringside.page.getByLabel('Rounds').fill('1');
  await ringside.page.getByLabel('Time limit').fill(String(patientMs));
  let letGo = await holdBots(ringside);
  await ringside.button('Start tournament').click();
  await expect(ringside.region('Progress')).toContainText('waiting on');
  await ringside.button('Pause').click();
  await letGo();
  await expect(ringside.button('Resume')).toBeVisible();

  await ringside.restart();
  letGo = await holdBots(ringside);
  await ringside.card('Club night').getByRole('button', { name: 'Resume' }).click();
  await expect(ringside.region('Bracket')).toContainText('round 1');
  await letGo();
  // Neither bot ever strikes, so the title falls to the last decider.
  await expect(ringside.region('Champion')).toContainText('sleepy');
  await ringside.button(/^Final/).click();
  await expect(ringside.region('Final')).toContainText('ahead on seeding');
});

test.describe('on a computer without PHP', () => {
  test.use({ environment: { RINGSIDE_NO_SEARCH: `php,${quickRuntimes.RINGSIDE_NO_SEARCH}` } });

  test('the tournament can start without the bots that need it', async ({ ringside }) => {
    const { page } = ringside;
    await ringside.addBots({
      'elephant.php': `<?php echo "PASS";`,
      'first.js': idler,
      'second.js': idler,
    });
    await ringside.card('elephant').getByRole('button', { name: 'PHP not found' }).click();

    const php = ringside.card('PHP');
    await expect(php).toContainText('Not found');
    await php.getByRole('button', { name: 'Set path' }).click();
    await ringside.answerDialogsWith(ringside.write('php.txt', 'Not a program.'));
    await ringside.button('Browse…').click();
    await expect(php).toContainText('cannot run PHP bots');

    await ringside.chooseMenuItem('new-tournament');
    await page.getByLabel('Rounds').fill('1');
    await ringside.button('Move second up').click();
    await ringside.button('Start tournament').click();
    await expect(page.getByRole('dialog')).toContainText(/elephant.*PHP was not found/);
    await ringside.button('Start without them').click();
    await expect(ringside.region('Champion')).toContainText('second');
    await expect(ringside.region('Standings')).not.toContainText('elephant');
  });
});
