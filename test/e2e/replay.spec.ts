import { expect } from '@playwright/test';
import { cutTexts, shrinkWindow } from './support/layout';
import { type Ringside, test } from './support/ringside';
import { seatPixel } from './support/seat-pixel';
import { replaceStoredReplay, storedReplay } from './support/stored-replay';

const shover = `
  const isClose = require('fs').readFileSync('map', 'utf8').includes('@2');
  console.log(isClose ? 'PUSH E 5' : process.argv[2] === '11' ? 'MOVE E 1' : 'PASS');`;
const babbler = `console.error('<i>no idea</i>'); console.log('hello');`;

/** Frames 1 and 2 are a move and a pass, 3 to 13 are nonsense, 14 is a move and 15 the shove. */
async function playCorridorMatch(ringside: Ringside) {
  const { page } = ringside;
  await ringside.addBots({ 'shover.js': shover, 'babbler.js': babbler });
  await ringside.show('Maps');
  await ringside.answerDialogsWith(
    ringside.write('corridor.txt', '########\n#1  2 !#\n########\n'),
  );
  await ringside.button('Import').click();
  await ringside.card('corridor').waitFor();
  await ringside.chooseMenuItem('quick-match');
  await page.getByRole('checkbox', { name: 'corridor' }).click();
  await page.getByLabel('Turn order').fill('12');
  await ringside.button('Play match').click();
  await ringside.region('Playback').waitFor();
}

/** The column of the corridor in which the most pixels are in the first bot's colour. */
function columnOfFirstBot(canvas: HTMLCanvasElement, color: number): number {
  const cell = Math.floor(Math.min(canvas.width / 8, canvas.height / 3));
  const context = canvas.getContext('2d')!;
  const counts = Array.from({ length: 8 }, (_, column) => {
    const left = canvas.width / 2 + (column - 4) * cell;
    const { data } = context.getImageData(left, canvas.height / 2, cell, cell / 2);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === color).length;
  });
  return counts.indexOf(Math.max(...counts));
}

test('a replay is watched from the keyboard, and explains what went wrong', async ({
  ringside,
}) => {
  const { page } = ringside;
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await playCorridorMatch(ringside);
  const position = page.getByRole('slider', { name: 'Position in the match' });
  const board = page.getByRole('img', { name: /board$/ });
  const cards = page.getByRole('list', { name: 'Standings' }).getByRole('listitem');

  await expect(page.getByRole('tabpanel', { name: 'Result' })).toContainText(
    'shover wins after 2 rounds',
  );
  await expect(cards).toHaveText([/shover1st\s*HP 10/, /babbler2nd\s*HP 0/]);
  expect(await board.evaluate(columnOfFirstBot, await seatPixel(page, 1))).toBe(5);

  const presses = [
    ['Home', 0],
    ['ArrowRight', 1],
    ['n', 3],
    ['Shift+ArrowRight', 13],
    ['ArrowLeft', 12],
    ['p', 11],
    ['End', 15],
    ['Shift+ArrowLeft', 13],
    ['Shift+ArrowLeft', 0],
  ] as const;
  for (const [key, frame] of presses) {
    await page.keyboard.press(key);
    await expect(position).toHaveValue(String(frame));
  }
  await expect(cards).toHaveText([/HP 10\s*Energy 11/, /HP 10\s*Energy 0/]);
  expect(await board.evaluate(columnOfFirstBot, await seatPixel(page, 1))).toBe(1);

  const events = ringside.region('Events');
  await events.getByRole('button', { name: /shover passes/ }).click();
  await expect(position).toHaveValue('2');
  await page.keyboard.press('+');
  await expect(ringside.button('Speed: 2×')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(events.locator('[aria-current=true]')).toContainText('shoves babbler into a trap');
  await expect(events.locator('[aria-current=true]')).toBeInViewport();

  await page.getByRole('tab', { name: 'Problems' }).click();
  await expect(ringside.card('babbler')).toContainText('hello');
  await expect(ringside.card('babbler')).toContainText('<i>no idea</i>');
  await ringside.button('Go to the first time, in round 1').click();
  await expect(position).toHaveValue('3');

  // After a speed is chosen with the mouse, Space plays. After Tab, it presses the button.
  await ringside.button('Speed: 2×').click();
  await page.getByRole('menuitem', { name: '4×', exact: true }).click();
  await expect(ringside.button('Speed: 4×')).toBeFocused();
  await page.keyboard.press('Space');
  await expect(position).toHaveValue('15');
  await expect(ringside.button('Speed: 4×')).toHaveAttribute('aria-expanded', 'false');
  for (const key of ['Tab', 'Shift+Tab', 'Space']) await page.keyboard.press(key);
  await expect(page.getByRole('menu')).toBeVisible();
  await expect(position).toHaveValue('15');
});

test('a replay waits when motion is reduced, and is refused once damaged', async ({ ringside }) => {
  const { page } = ringside;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await playCorridorMatch(ringside);
  await expect(ringside.button('Play')).toBeVisible();
  await expect(page.getByRole('slider')).toHaveValue('0');

  await shrinkWindow(ringside);
  await page.keyboard.press('u');
  const board = (await page.getByRole('img', { name: /board$/ }).boundingBox())!;
  expect(board.width).toBeGreaterThan(800);
  expect(board.height).toBeGreaterThan(250);
  const unitCard = page.locator('[data-replay-player]').getByRole('tooltip');
  expect((await unitCard.boundingBox())!.y).toBeGreaterThanOrEqual(board.y + board.height);
  expect(await cutTexts(page.getByRole('heading', { level: 1 }))).toEqual([]);
  await ringside.show('Matches');

  const replay = storedReplay(ringside);
  replaceStoredReplay(ringside, { ...replay, steps: replay.steps.slice(0, -1) });
  await ringside.button(/^Quick match.*corridor/).click();
  await expect(page.getByText('its moves do not lead to its result')).toBeVisible();
  await expect(ringside.region('Playback')).toBeHidden();

  await ringside.show('Matches');
  replaceStoredReplay(ringside, { ...replay, steps: [[{ ...replay.steps[0][0], lines: 7 }]] });
  await ringside.button(/^Quick match.*corridor/).click();
  await expect(page.getByText('damaged: "steps.0.0.lines" is missing or wrong')).toBeVisible();
});
