import { readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { expect } from '@playwright/test';
import { hostileNames } from '../support/hostile-names';
import { call, drawTournament } from './support/bridge';
import { quickRuntimes } from './support/quick-runtimes';
import { exportAs, openInBrowser } from './support/exports';
import { Ringside, test } from './support/ringside';

test('a tournament goes out as a picture, as a page that plays its replays, and as a file', async ({
  ringside,
}) => {
  test.slow();
  const bots = await call(ringside.page, 'addHouseBots', { game: 'scriptbot' });
  const entryIds = bots.slice(0, 6).map((bot) => bot.id);
  await drawTournament(ringside.page, entryIds, { format: 'heats', settings: { rounds: 10 } });
  await ringside.card('Club night').getByRole('button', { name: 'Start' }).click();
  const banner = ringside.region('Champion').getByRole('heading');
  await banner.waitFor({ timeout: 0 });
  const champion = await banner.innerText();
  const name = hostileNames.join(' ').slice(0, 150);
  await call(ringside.page, 'renameTournament', { id: 1, name });

  // A PNG is drawn from the SVG, so this also shows that the SVG is well formed.
  const png = readFileSync(await exportAs(ringside, /PNG/, 'bracket.png'));
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBeGreaterThan(1000);
  expect(png.length).toBeGreaterThan(20_000);
  const file = await exportAs(ringside, /Tournament file/, 'night.ringside');
  const html = await exportAs(ringside, /Web page/, 'night.html');

  const { page, requests } = await openInBrowser(ringside, html);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(hostileNames[0]!);
  await expect(page.locator('.champion')).toContainText(champion);
  await page.getByRole('button', { name: 'Watch Final, match 1' }).click();
  const position = page.getByRole('slider', { name: 'Position' });
  await expect.poll(async () => Number(await position.inputValue())).toBeGreaterThan(2);
  const picture = () =>
    page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const early = await picture();
  await page.keyboard.press('End');
  await expect(page.locator('.seat', { hasText: '1st' }).first()).toBeVisible();
  expect(await picture()).not.toBe(early);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  const moment = page.locator('.moment', { hasText: 'Final' }).getByRole('button').first();
  await moment.click();
  const frame = Number(await moment.getAttribute('data-frame'));
  expect(Number(await position.inputValue())).toBeGreaterThanOrEqual(frame - 10);
  await page.keyboard.press('Escape');
  await page.setViewportSize({ width: 390, height: 700 });
  await page.getByRole('link', { name: 'Standings' }).click();
  const standings = page.locator('#standings');
  for (const text of [champion, 'Score'])
    await expect(standings.getByText(text, { exact: true })).toBeInViewport({ ratio: 1 });
  expect(requests.filter((url) => !url.startsWith('data:')).map((url) => basename(url))).toEqual([
    'night.html',
  ]);
  await page.close();

  const away = new Ringside(quickRuntimes);
  await away.launch();
  try {
    await away.answerDialogsWith(html);
    await away.button('Import a tournament').click();
    await expect(away.page.getByRole('alert')).toContainText(
      'night.html: This is not a Ringside tournament',
    );
    await away.drop(file);
    await expect(away.region('Champion')).toContainText(champion);
    await away.answerDialogsWith(file);
    await away.chooseMenuItem('import-tournament');
    await expect(away.page.getByText('is already in this library')).toBeVisible();
    await away.show('Tournaments');
    await away.drop(away.write('bot.js', "console.log('PASS');"));
    await expect(away.button('Add 1 bot')).toBeVisible();
    expect(away.pageErrors).toEqual([]);
  } finally {
    await away.app.close();
    rmSync(away.folder, { recursive: true, force: true });
  }
});
