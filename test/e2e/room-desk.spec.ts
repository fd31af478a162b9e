import { expect } from '@playwright/test';
import { readLink } from '@shared/room/links';
import { RoomClient } from '../support/room-client';
import { expectAccessible } from './support/accessibility';
import { crasher } from './support/bots';
import { call } from './support/bridge';
import { shrinkWindow } from './support/layout';
import { isAwake, projectorOf } from './support/projector';
import { test } from './support/ringside';
import { steady, writeTally } from './support/tally';

test.use({ environment: { RINGSIDE_SANDBOX: 'off' } });

test('the organiser runs a room with no sandbox, through a restart', async ({ ringside }) => {
  const { page } = ringside;
  const dialog = page.getByRole('dialog');
  const showList = (name: RegExp) => ringside.region('People').getByText(name).click();
  await shrinkWindow(ringside);
  // A ladder plays 50 matches for each house bot, and this game has only one.
  await call(page, 'addPack', { path: writeTally(ringside) });
  await ringside.show('Room');
  await ringside.choose('Game', 'Tally');
  await expect(page.getByRole('radio', { name: /127\.0\.0\.1/ })).toBeChecked();
  await page.getByLabel('Port').fill('0');
  await ringside.button('Open the room').click();
  await ringside.button(/^Approve/).click();
  await expect(page.getByRole('alert')).toContainText(['firewall']);
  await expect(ringside.button('Room open')).toBeInViewport({ ratio: 1 });
  expect(await isAwake(ringside)).toBe(true);
  const url = await page.getByLabel('Address', { exact: true }).innerText();
  const code = await page.getByLabel('Code', { exact: true }).innerText();
  const ada = await RoomClient.join({ url, code }, '<b>Ada</b>');
  const ben = await RoomClient.join({ url, code }, 'Ben');

  await test.step('a hand-in waits until its source or its diff is approved', async () => {
    await ada.tryOut({ 'bot.js': crasher });
    await showList(/^Queue 1 · 1 to approve/);
    await ringside.button('Review the hand-in of <b>Ada</b>').click();
    await expect(dialog).toContainText(crasher);
    await ringside.button('Approve').click();
    await showList(/^Stuck 1/);
    await expect(page.getByRole('row').last()).toContainText('Error: <b>lost the plot</b>');
    await expectAccessible(page, 'The room');

    await ada.tryOut({ 'bot.js': steady });
    await showList(/^Queue/);
    await ringside.button('Review the hand-in of <b>Ada</b>').click();
    await expect(dialog.locator('.cm-deletedChunk')).toHaveText(crasher);
    await ringside.button('Approve').click();
    expect(await ada.until((me) => me.currentVersion)).toBe(2);

    await ben.tryOut({ 'bot.js': steady });
    await ringside.button('Review the hand-in of Ben').click();
    await page.getByLabel('Reason for rejecting').fill('Write your own.');
    await ringside.button('Reject').click();
    expect(await ben.until((me) => me.versions[0]?.problem)).toContain('Write your own.');
  });

  await test.step('the lobby follows the desk', async () => {
    await ringside.button('Show the lobby').click();
    const lobby = await projectorOf(ringside);
    // Without a graphics card, a full screen costs most of a core.
    await lobby.setViewportSize({ width: 480, height: 270 });
    const ladder = lobby.getByRole('region', { name: 'Ladder' });
    const handIns = lobby.getByRole('region', { name: 'Just handed in' });
    await expect(lobby.getByRole('region', { name: 'How to join' })).toContainText(code);
    await expect(ladder).toContainText('<b>Ada</b>');
    await expect(lobby.getByRole('region', { name: 'A recent match' })).toBeVisible();
    await expect(handIns).toContainText('Ben');

    await showList(/^People/);
    await ringside.button('Rename <b>Ada</b>').click();
    await dialog.getByLabel('Name').fill('ben');
    await ringside.button('Rename').click();
    await expect(dialog).toContainText('This name is taken');
    await dialog.getByLabel('Name').fill('Ada L');
    await ringside.button('Rename').click();
    await ringside.button('Remove Ben').click();
    await page.getByLabel('New announcement').fill('Pizza <i>now</i>');
    await ringside.button('Send').click();
    await ringside.button('+15 min').click();
    await expect(ladder).toContainText('Ada L');
    await expect(handIns).not.toContainText('Ben');
    await expect(lobby.getByText('Pizza <i>now</i>')).toBeVisible();
    await expect(lobby.getByRole('timer')).toContainText(/1[2-5]:\d\d/);
    expect((await ben.send('/api/me')).status).toBe(401);
    await ringside.button('Hide the lobby').click();
  });

  await ringside.button('Give Ada L a new link').click();
  await ringside.button('Make a new link').click();
  const { hash } = new URL(await dialog.getByText(url).innerText());
  const adaAgain = new RoomClient(url, readLink(hash).token);
  expect((await ada.send('/api/me')).status).toBe(401);

  await test.step('closing the window asks first, and the room opens again by itself', async () => {
    const question = await ringside.app.evaluate(
      ({ BrowserWindow, dialog: system }) =>
        new Promise((resolve) => {
          system.showMessageBox = async ({ message, cancelId }) => {
            resolve(message);
            return { response: cancelId };
          };
          BrowserWindow.getAllWindows()[0]!.close();
        }),
    );
    expect(question).toBe('The room is open');
    expect(await adaAgain.me()).toMatchObject({ name: 'Ada L' });

    await ringside.restart();
    await expect(ringside.region('How to join')).toContainText(`${url}Code ${code}`);
    await expect(ringside.region('Announcement')).toContainText('Pizza <i>now</i>');
    await expect(ringside.page.getByRole('timer')).toBeVisible();
    expect(await adaAgain.me()).toMatchObject({ name: 'Ada L', currentVersion: 2 });
  });

  await ringside.button('Close…').click();
  await ringside.button('Close the room').click();
  await expect(ringside.region('The last room')).toContainText('1 person');
  await expect(adaAgain.me()).rejects.toThrow('fetch failed');
  expect(await isAwake(ringside)).toBe(false);
  await ringside.button('Open again…').click();
  await ringside.button('Open again').click();
  await expect(ringside.page.getByRole('row').last()).toContainText('Version 2 works');
});
