import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { call } from './support/bridge';
import { test } from './support/ringside';

// On the Node that Ringside carries, as a user's bots are.
test.use({ environment: { RINGSIDE_USE_JAVASCRIPT: '' } });

test('an empty library leads to a champion and a replay, and a restart keeps them', async ({
  ringside,
}) => {
  test.slow();
  await ringside.button('Run a demo night').click();
  await expect(ringside.region('Bracket')).toContainText('Heat 1');

  const banner = ringside.region('Champion').getByRole('heading');
  await banner.waitFor({ timeout: 0 });
  const champion = await banner.innerText();
  await expect(ringside.region('Standings').getByRole('row').nth(1)).toContainText(champion);
  await expect(ringside.region('Bracket')).not.toContainText('Winner of');

  await ringside.button(/^Final/).click();
  await expect(ringside.region('Final')).toContainText('In the tie: Most wins');
  await ringside.page.emulateMedia({ reducedMotion: 'no-preference' });
  await ringside.button('Watch match 1').click();

  const position = ringside.page.getByRole('slider', { name: 'Position in the match' });
  await expect.poll(async () => Number(await position.inputValue())).toBeGreaterThan(2);
  await ringside.button('Go to the end').click();
  await expect(ringside.page.getByRole('tabpanel', { name: 'Result' })).toContainText(champion);
  await ringside.button('Back').click();
  await expect(ringside.region('Final')).toBeVisible();

  await ringside.restart();
  const night = ringside.card('Demo night');
  await expect(night).toContainText(champion);
  const played = Number(/(\d+) matches played/.exec(await night.innerText())![1]);
  await night
    .getByRole('button', { name: /Demo night/ })
    .first()
    .click();
  const final = ringside.region('The champion’s path').getByRole('button', { name: /^Final/ });
  await expect(final).toContainText(champion);
  const [path] = await call(ringside.page, 'getStory', { id: 1 });
  await final.click();
  await expect(ringside.page.getByRole('slider', { name: 'Position in the match' })).toHaveValue(
    String(path!.moments.at(-1)!.replay!.frame),
  );
  await ringside.button('Back').click();
  await expect(final).toBeVisible();

  await ringside.region('Standings').getByRole('button').first().click();
  await ringside.button('Profile').click();
  await expect(ringside.region('Titles')).toContainText('Demo night');
  await expect(ringside.region('Rating')).toContainText(`${champion} v1`);
  await expectAccessible(ringside.page, 'A profile');
  const wins = ringside
    .region('Rivals')
    .getByTitle(/^Won against/)
    .first();
  const winCount = Number(await wins.innerText());
  await wins.click();
  await expect(ringside.button(/^Demo night/)).toHaveCount(winCount);

  await ringside.show('Matches');
  await expect(ringside.button(/^Demo night/)).toHaveCount(played);
  await ringside
    .button(/^Demo night/)
    .first()
    .click();
  await expect(ringside.page.getByRole('heading', { level: 1 })).toContainText(champion);
  await expect(ringside.region('Playback')).toBeVisible();

  await ringside.show('Tournaments');
  await expect(ringside.button('Run a demo night')).toBeVisible();
  await ringside.button('Rename or archive').click();
  await ringside.page.getByRole('menuitem', { name: 'Rename…' }).click();
  await ringside.page.getByRole('dialog').getByRole('textbox').fill('Our first night');
  await ringside.page.keyboard.press('Enter');
  await expect(ringside.card('Our first night')).toBeVisible();
  await expect(ringside.button('Run a demo night')).toBeHidden();
});
