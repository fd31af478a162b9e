import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { joinLink } from '@shared/room/links';
import { expectAccessible } from './support/accessibility';
import { crasher, idler } from './support/bots';
import { call } from './support/bridge';
import { test } from './support/browser';
import { expectPictures } from './support/manual';
import type { Ringside } from './support/ringside';

const talker = `console.error('my own log'); ${idler}`;

/** Loopback counts as a secure origin, and this is Chromium. A phone in the room has neither luck. */
const asOnAPhone = `
  delete Navigator.prototype.clipboard;
  delete Crypto.prototype.randomUUID;
  delete Crypto.prototype.subtle;
  delete ReadableStream.prototype[Symbol.asyncIterator];
  delete globalThis.scheduler;
  globalThis.isSecureContext = false;
  const now = Date.now;
  Date.now = () => now() + 7 * 3_600_000;`;

async function roomOf({ page }: Ringside) {
  const room = await call(page, 'getRoom', undefined);
  if (room.kind !== 'open') throw new Error(`The room is ${room.kind}`);
  return room;
}

function controlsOf(page: Page) {
  return {
    button: (name: string | RegExp) => page.getByRole('button', { name, exact: true }),
    show: (name: string) => page.getByRole('navigation').getByRole('link', { name }).click(),
    upload: async (item: string, path: string) => {
      await page.getByRole('button', { name: 'Upload' }).click();
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        page.getByRole('menuitem', { name: item }).click(),
      ]);
      await chooser.setFiles(path);
    },
    starter: page.getByRole('combobox', { name: 'Starter' }),
    editor: page.getByRole('region', { name: 'Code' }).getByRole('textbox'),
    result: page.getByRole('region', { name: 'Result' }),
    notices: page.getByRole('region', { name: 'Notices' }),
  };
}

test('an entrant’s whole night, in a browser', async ({ ringside, visitor: page }) => {
  const desk = ringside.page;
  await call(desk, 'openRoom', {
    game: 'scriptbot',
    name: 'Club night',
    settings: { rounds: 1 },
    timeLimitMs: 60_000,
    mapVersionIds: [],
    host: '127.0.0.1',
    port: 0,
    code: 'PLAY',
    deadline: Date.now() + 5_400_000,
  });
  const { url, record } = await roomOf(ringside);
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  const { button, show, upload, starter, editor, result, notices } = controlsOf(page);
  const name = '<b>Ada</b>';
  const memberId = async () => (await roomOf(ringside)).people[0]!.id;
  /** Where there is no sandbox, the organiser approves it. */
  const expectVersion = async (version: number, words: string) => {
    await expect(result).toContainText(new RegExp(`Version ${version} (?!is being|is on)`));
    const versionIds = (await roomOf(ringside)).queue.map(({ versionId }) => versionId);
    if (versionIds.length > 0) await call(desk, 'approveVersions', { versionIds });
    await expect(result).toContainText(`Version ${version} ${words}`);
  };

  await test.step('joins, and sees the starter play', async () => {
    await page.addInitScript(asOnAPhone);
    await page.goto(joinLink(url, 'WRONG'));
    await page.getByLabel('Your name').fill(name);
    await button('Join').click();
    await expect(page.getByRole('alert')).toContainText('not the room’s code');
    await page.getByLabel('Join code').fill('play');
    await button('Join').click();
    await expect(page.getByRole('timer')).toContainText(/1:(30|2\d):\d\d/);
    await editor.waitFor();
    await button('Hand in').click();
    await expectVersion(1, 'works');
    await expect(result.getByRole('list', { name: 'Standings' })).toContainText(name);
  });

  await test.step('a broken bot shows its error, and its text is kept', async () => {
    await starter.selectOption('javascript');
    await expect(editor).toHaveAttribute('data-language', 'javascript');
    // Not `fill`, which selects behind CodeMirror's back, and can lose that selection before it types.
    await editor.press('ControlOrMeta+A');
    await page.keyboard.insertText(crasher);
    await expect(editor).toHaveText(crasher);
    await editor.press('Control+Enter');
    await expectVersion(2, 'failed');
    await expect(result).toContainText('<b>lost the plot</b>');
    await expect(result).toContainText('Version 1 is on the ladder');
    await expectAccessible(page, 'error');
    await button('Reset to the starter').click();
    await expect(editor).not.toContainText(crasher);
    await button('Undo').click();
    await starter.selectOption({ index: 2 });
    await page.reload();
    await starter.selectOption('javascript');
    await expect(editor).toHaveText(crasher);
  });

  await test.step('an uploaded folder mends it, and only its own log is shown', async () => {
    await upload('Files or a zip…', ringside.write('big.js', ' '.repeat(6_000_000)));
    await expect(page.getByRole('alert')).toContainText('the limit is 5 MB');
    ringside.write('mended/.git/history', ' '.repeat(6_000_000));
    await upload('A folder…', dirname(ringside.write('mended/bot.js', talker)));
    await expectVersion(3, 'works');
    await result.getByRole('tab', { name: 'Inspector' }).click();
    await button('Next reply').click();
    await expect(result.getByRole('region', { name: 'Stderr' })).toContainText('my own log');
    await button(/^Inspect seat 2/).click();
    await button('Next reply').click();
    await expect(result).toContainText('Only this bot’s author can see its stderr');
  });

  await test.step('climbs the ladder, practises, and goes back to a version', async () => {
    await show('Rules');
    await expect(page.getByRole('img', { name: /^The map/ }).first()).toBeVisible();
    await expectPictures(page.getByRole('article', { name: 'Rules' }));
    await expectAccessible(page, 'rules');
    await show('Ladder');
    await expect(page.getByRole('row', { name })).toContainText(/Version 3.*[1-9]\d* match/);
    await expectAccessible(page, 'ladder');
    const rival = (await roomOf(ringside)).ladder.rows.find(({ isHouse }) => isHouse)!.name;
    // The ladder is live, and holds still only under the pointer.
    await button(`Practise against ${rival}`).hover();
    await button(`Practise against ${rival}`).click();
    await expect(result.getByRole('list', { name: 'Standings' })).toContainText(rival);
    await show('Versions');
    await expect(page.getByRole('link', { name: /Ladder ·/ }).first()).toBeVisible();
    await expectAccessible(page, 'versions');
    await button('Open in the editor').click();
    await expect(editor).toHaveText(talker);
    await show('Versions');
    await button(/^Version 1/).click();
    await button('Put on the ladder').click();
    await expect(button(/^Version 1/)).toContainText('On the ladder');
  });

  await test.step('hears the organiser, and comes back after a break', async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await call(desk, 'closeRoom', undefined);
    await expect(notices).toContainText('You are offline');
    await call(desk, 'resumeRoom', { host: record.host, port: record.port });
    await call(desk, 'announceToRoom', { text: '<i>Pizza</i> is here' });
    await call(desk, 'renameMember', { id: await memberId(), name: 'Ada' });
    await expect(notices).toContainText('<i>Pizza</i> is here');
    await expect(notices).toContainText('You are now Ada');
    await expect(notices).not.toContainText('offline');

    const link = await call(desk, 'replaceMemberLink', { id: await memberId() });
    await expect(page.getByRole('alert')).toContainText('You were signed out');
    await page.goto(link);
    await button('Joined as Ada').waitFor();
    expect(page.url()).toBe(`${url}/`);
  });

  await test.step('is frozen, and follows the finals no further than the projector', async () => {
    await ringside.show('Room');
    await ringside.button('Freeze').click();
    await expect(notices).toContainText('Version 1 is your bot for the finals');
    await page.getByRole('radiogroup').getByText('Code').click();
    await expect(button('Hand in')).toBeDisabled();

    await desk.getByLabel('Format').selectOption('single');
    await desk.getByLabel('Top of the ladder').fill('2');
    await ringside.button('Start the finals').click();
    await expect.poll(() => call(desk, 'getShow', undefined)).not.toBeNull();
    const showUntil = async (kind: string) => {
      while ((await call(desk, 'getShow', undefined))!.scene.kind !== kind)
        await call(desk, 'directShow', { command: 'next' });
    };
    await notices.getByRole('link', { name: 'Follow them' }).click();
    await expect(page.getByRole('region', { name: 'Bracket' })).toContainText('Final');
    await page.getByRole('radiogroup').getByText('Matches').click();
    const matches = page.getByRole('main').getByRole('link');
    await showUntil('replay');
    await expect(matches).toHaveCount(0);
    await showUntil('result');
    await expect(matches).toHaveCount(1);
    await matches.click();
    await page.getByRole('region', { name: 'Playback' }).waitFor();
    await page.getByRole('link', { name: 'Back' }).click();
    await showUntil('podium');
    await page.getByRole('region', { name: 'Champion' }).waitFor();
    await expectAccessible(page, 'finals');
  });

  await test.step('downloads the night’s page', async () => {
    const saved = join(ringside.folder, 'Club night.html');
    await button('Download the night’s page').click();
    await expect.poll(() => existsSync(saved) && readFileSync(saved, 'utf8')).toContain('</html>');
    expect(requests.filter((address) => !address.includes(url))).toEqual([]);
  });
});
