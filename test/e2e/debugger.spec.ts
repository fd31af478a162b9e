import { expect, type Locator } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { type Ringside, test } from './support/ringside';
import { seatPixel } from './support/seat-pixel';

/** Stands still, and says how many entities it was told of. */
const watcher = `
  const lines = [];
  let turn = 0;
  require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    lines.push(line);
    const heading = turn === 0 ? 5 : 3;
    if (lines.length !== heading + Number(lines[heading - 1])) return;
    console.error('turn ' + ++turn + '\\n@draw plan:#ff00ff circle 8815 4500 2000\\n@draw plan circle oops');
    console.log('WAIT\\nWAIT\\n' + (turn === 3 ? 'SPELL WIND 0 0' : 'WAIT'));
    lines.length = 0;
  });`;

async function startMatch(ringside: Ringside, game: string) {
  await ringside.chooseMenuItem('quick-match');
  await ringside.choose('Game', game);
}

function countPixels(board: Locator, color: number): Promise<number> {
  return board.evaluate((canvas: HTMLCanvasElement, wanted) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length;
  }, color);
}

/** Spider Attack's map lies in the middle of its canvas, within a rim. */
async function hoverAt(board: Locator, x: number, y: number) {
  const { width, height } = (await board.boundingBox())!;
  const zoom = Math.min(width / 18_590, height / 10_800);
  await board.hover({
    position: { x: width / 2 + (x - 8815) * zoom, y: height / 2 + (y - 4500) * zoom },
  });
}

test('a bot is debugged with the inspector, its fog, its drawings and the mouse', async ({
  ringside,
}) => {
  const { page } = ringside;
  const [magenta, secondStart] = [0xffff00ff, 0xff009fe6];
  await startMatch(ringside, 'Spider Attack');
  await ringside.addBots({
    'watcher.js': `// 17630\n${watcher}`,
    'twin.js': `${watcher} // 17630`,
  });
  await startMatch(ringside, 'Spider Attack');
  const world = ringside.region('World').getByRole('img');
  const picture = () => world.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await expect.poll(() => countPixels(world, secondStart)).toBeGreaterThan(0);
  const withFog = await picture();
  await page.getByLabel('League').fill('1');
  await expect.poll(picture).not.toBe(withFog);
  await page.getByLabel('League').clear();
  await ringside.button('Play match').click();
  const board = page.getByRole('img', { name: /board$/ });
  const unit = page.locator('[data-replay-player]').getByRole('tooltip');
  await board.waitFor();

  await page.keyboard.press('n');
  await page.keyboard.press('i');
  await expect(ringside.region('Answer')).toContainText('SPELL WIND 0 0');
  await expect(ringside.region('Stderr').locator('pre')).toHaveText(
    'turn 3\n@draw plan circle oops',
  );
  await expect(ringside.region('Given: stdin')).toContainText('3 0\n3 0\n3\n0 1 1131 1131 0 0');
  await page.keyboard.press('b');
  await expect(ringside.region('Given: stdin')).toContainText('3 1 16499 7869 0 0');
  await ringside.button('Previous reply').click();
  await expect(ringside.region('Stderr')).toContainText('turn 2');
  await ringside.button('Mana').click();
  await expect(page.getByRole('img', { name: /^Mana over the match/ })).toBeVisible();
  await expectAccessible(page, 'the inspector');

  const secondSeat = await seatPixel(page, 2);
  const unfogged = await countPixels(board, secondSeat);
  await hoverAt(board, 16_499, 7869);
  await expect(unit).toContainText(/Hero 3Position16499, 7869.*WIND1280/);
  await page.keyboard.press('b');
  await page.keyboard.press('v');
  await expect(unit).toBeHidden();
  expect(await countPixels(board, secondSeat)).toBeLessThan(0.75 * unfogged);
  await hoverAt(board, 1131, 1131);
  await expect(unit).toContainText('Hero 0');

  expect(await countPixels(board, magenta)).toBeGreaterThan(50);
  await ringside.button('Layers and marks').click();
  await page.getByRole('checkbox', { name: 'Seat 1 plan' }).uncheck();
  await expectAccessible(page, 'layers');
  expect(await countPixels(board, magenta)).toBe(0);
  await page.keyboard.press('Escape');
  await ringside.button('Show the whole board').click();
  expect(await countPixels(board, magenta)).toBeGreaterThan(50);
  await page.keyboard.press('d');
  expect(await countPixels(board, magenta)).toBe(0);

  await startMatch(ringside, 'BattleAI');
  await ringside.button(/house bots/).click();
  await ringside.button('Play match').click();
  await page.getByRole('img', { name: /^Points over the match/ }).waitFor();
  for (const key of ['u', 'ArrowRight', 'i']) await page.keyboard.press(key);
  await expect(ringside.region('Given: stdin').locator('pre')).toHaveText(/^A 1\n/);
  await expect(unit).toContainText(/Base on \w\d.*Can send a unit to/);
});
