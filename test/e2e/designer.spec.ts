import { expect } from '@playwright/test';
import { idler } from './support/bots';
import { Designer } from './support/designer';
import { test } from './support/ringside';

test('a symmetric map is painted, mended, test-played and used in a tournament', async ({
  ringside,
}) => {
  const { page } = ringside;
  const designer = new Designer(ringside);
  const problems = ringside.region('Problems');
  const rows = expect.poll(() => designer.rows());
  await ringside.addBots({ 'ant.js': idler, 'bee.js': idler });
  await designer.open();
  await designer.showPane('Text');
  await designer.resize(7);
  await expect(problems).toContainText('Start 1 is missing');

  await ringside.button('Half-turn').click();
  await ringside.button('Start 1').click();
  await designer.drag([3, 1], [1, 1]);
  await designer.drag([0, 0], [0, 0], 'right');
  await designer.drag([1, 2], [3, 2]);
  const painted = ['#######', '#1    #', '####  #', '#     #', '#  ####', '#    2#', '#######'];
  await rows.toEqual(painted);
  await designer.press('Control+z');
  await rows.toEqual(painted.with(2, '#     #').with(4, '#     #'));
  await designer.press('Control+z Control+z');
  await expect(ringside.button('Resize: 20 × 20')).toBeVisible();
  await designer.press('Control+y Control+Shift+z');
  await ringside.button('Redo').click();
  await rows.toEqual(painted);

  await ringside.button('Eraser').click();
  await designer.drag([0, 3]);
  await expect(problems).toContainText('the outer wall has a gap (row 4, column 1)');
  await designer.showPane('Analysis');
  await expect(ringside.button('Test play')).toHaveAccessibleDescription(/gap/);
  await ringside.button('Wall').click();
  await designer.drag([0, 1]);
  await page.keyboard.down('Shift');
  await designer.drag([0, 5]);
  await page.keyboard.up('Shift');
  await expect(problems).toContainText('No problems. Ready for up to 2 bots.');

  await page.getByLabel('Map name').fill('Switchback');
  await ringside.button('Test play').click();
  await expect(page.getByRole('heading', { name: 'Test play' })).toBeVisible({ timeout: 60_000 });
  await ringside.button('Back').click();
  await expect(ringside.button('Undo')).toBeEnabled();
  await ringside.button('Save').click();
  await expect(page.getByLabel('Saving')).toHaveText(/· Saved$/);

  await ringside.chooseMenuItem('new-tournament');
  await page.getByRole('checkbox', { name: 'Switchback' }).check();
  for (const other of await page.getByRole('checkbox', { name: /^Map ?\d/ }).all())
    await other.uncheck();
  await page.getByLabel('Rounds').fill('1');
  await ringside.button('Start tournament').click();
  await expect(ringside.region('Champion')).toBeVisible({ timeout: 60_000 });
  await ringside.show('Matches');
  await expect(page.getByRole('main')).toContainText('Switchback');
});

test('a pasted map is edited from the keyboard and as text, and survives a kill', async ({
  ringside,
}) => {
  const designer = new Designer(ringside);
  const rows = expect.poll(() => designer.rows());
  const inside = (...middle: string[]) => ['#######', ...middle, '#######'];
  await designer.open();
  await designer.showPane('Text');
  await designer.canvas.focus();
  await designer.paste(
    'My map:\r\n```\r\n  #######\r\n  #     #\r\n  #     #\r\n  #@   @#\r\n  #######\r\n```',
  );
  await rows.toEqual(inside('#     #', '#     #', '#1   2#'));

  await designer.press('Control+ArrowUp Control+ArrowLeft ArrowDown ArrowRight 3 Shift+ArrowRight');
  await rows.toEqual(inside('#!!   #', '#     #', '#1   2#'));
  await designer.press('1 Enter r Enter ArrowLeft Enter ControlOrMeta+c Alt+ArrowDown x');
  await rows.toEqual(inside('#     #', '##!   #', '#1   2#'));
  await designer.press('Escape ArrowUp ArrowRight ArrowRight ArrowRight ControlOrMeta+v');
  await rows.toEqual(inside('#   !##', '##!   #', '#1   2#'));

  await designer.text.focus();
  await designer.press('ControlOrMeta+Home ArrowDown ArrowRight Delete ?');
  await expect(ringside.page.getByRole('main').getByRole('alert')).toContainText(
    'Line 2, column 2',
  );
  await designer.press('Backspace !');
  await designer.canvas.focus();
  await designer.press('y');
  const finished = inside('#1   2#', '##!   #', '#!  !##');
  await rows.toEqual(finished);

  await designer.text.fill('#?#');
  await designer.showPane('Analysis');
  await ringside.button('Save').click();
  await expect(ringside.page.getByText('Fix the text, or discard it.')).toBeVisible();
  await expect(ringside.page.getByLabel('Saving')).toContainText('Text not saved');

  const kept = () =>
    ringside.page.evaluate(
      `ringside.call('listMapDrafts').then(({ parcel: [drafts] }) => drafts[0])`,
    );
  await expect.poll(kept).toMatchObject({ text: `${finished.join('\n')}\n`, unreadText: '#?#' });
  const closed = ringside.app.waitForEvent('close');
  ringside.app.process().kill('SIGKILL');
  await closed;
  await ringside.launch();
  await ringside.show('Maps');
  await ringside
    .card('Untitled map')
    .getByRole('button', { name: /Continue/ })
    .click();
  await rows.toEqual(['#?#']);
  await ringside.button('Discard this text').click();
  await rows.toEqual(finished);

  await ringside.drop(
    ringside.write('post.txt', 'Mine:\n> #####\n> #1 2#\n> #####\n> #####\nEnjoy'),
  );
  await expect(ringside.page.getByText('The map was found on lines 2 to 5.')).toBeVisible();
  await designer.canvas.focus();
  await designer.press('Control+ArrowDown Control+ArrowLeft 3 Enter');
  await expect(ringside.region('Problems')).toContainText('Saving turns 1 cell outside');
  await rows.toEqual(['#####', '#1 2#', '#####', '!####']);
  await ringside.button('Save').click();
  await rows.toEqual(['#####', '#1 2#', '#####', '#####']);
  await expect(ringside.page.getByLabel('Saving')).toHaveText(/· Saved$/);
});

test('the mouse draws lines, moves a selection, zooms and pans', async ({ ringside }) => {
  const { keyboard, mouse } = ringside.page;
  const designer = new Designer(ringside);
  const inside = expect.poll(async () => (await designer.rows()).slice(1, 4));
  await designer.open();
  await designer.showPane('Text');
  await designer.resize(7);
  await ringside.button('Wall').click();
  await keyboard.down('Shift');
  await designer.drag([1, 1], [3, 3]);
  await keyboard.up('Shift');
  await inside.toEqual(['##    #', '# #   #', '#  #  #']);

  await designer.press('r');
  await designer.drag([1, 1], [3, 3]);
  await designer.drag([2, 2], [4, 2]);
  await designer.press('Escape b');
  await inside.toEqual(['#  #  #', '#   # #', '#    ##']);

  // Zooming keeps the cell under the pointer, and panning carries it along.
  await designer.pointAt([1, 1]);
  await keyboard.down('Control');
  await mouse.wheel(0, -300);
  await keyboard.up('Control');
  await keyboard.down('Space');
  await designer.drag([1, 1], [3, 3]);
  await keyboard.up('Space');
  await designer.drag([3, 3]);
  await inside.toEqual(['## #  #', '#   # #', '#    ##']);
});
