import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { call, drawTournament } from './support/bridge';
import { exportAs, openInBrowser } from './support/exports';
import { projectRoot, test } from './support/ringside';
import { run } from './support/run';

const colors = { tile: '#12ab34', sizeless: '#ab1234', hostile: '#3412ab', fallback: '#fe01dc' };

const referee = `
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const things = [
    { id: 1, x: 1, y: 0, image: 'art/sizeless.svg' },
    { id: 2, x: 2, y: 0, image: 'art/hostile.svg' },
    { id: 3, x: 3, y: 0, image: 'art/broken.svg', color: '${colors.fallback}' },
    { id: 4, x: 1e308, y: 0, size: 1e308, seat: 0, color: 'url(x)', label: 'x'.repeat(1000) },
  ];
  const view = { rows: ['$...'], things, text: '<img src=x onerror=alert(1)>' };
  const next = JSON.parse(line).replies ? { ranks: [1, 2] } : { ask: [{ seat: 0, lines: 0 }] };
  console.log(JSON.stringify({ view, ...next }));
});`;

function packFiles(address: string): Record<string, string> {
  const svg = (attributes: string, content: string) =>
    `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;
  const square = (fill: string) => `<rect width="10" height="10" style="fill: ${fill}"/>`;
  const tiles = { '.': { name: 'Floor', blank: true }, $: { name: 'Coin', image: 'art/tile.svg' } };
  const manifest = { id: 'art', name: 'Art', seats: { min: 2, max: 2 }, referee: 'referee.js' };
  return {
    'game.json': JSON.stringify({ ...manifest, tiles }),
    'referee.js': referee,
    'house/one.js': 'process.stdin.resume();',
    'house/two.js': 'process.stdin.resume(); // Another.',
    'art/tile.svg': svg('width="10" height="10"', square(colors.tile)),
    'art/sizeless.svg': svg('', square(colors.sizeless)),
    'art/broken.svg': svg('', '<unclosed>'),
    'art/hostile.svg': svg(
      `viewBox="0 0 10 10" onload="fetch('${address}/onload')"`,
      `<script>fetch('${address}/script'); top.document.title = 'Taken';</script>
       <image href="${address}/image" width="1" height="1"/><use href="${address}/use#a"/>
       <a href="${address}/link">${square(colors.hostile)}</a>`,
    ),
  };
}

/** Each picture fills most of its cell. */
async function expectPictures(page: Page) {
  const board = page.getByRole('img', { name: 'The Art board' });
  const shown = () =>
    board.evaluate((canvas: HTMLCanvasElement, wanted) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const view = new DataView(data.buffer);
      const counts = new Map<number, number>();
      for (let at = 0; at < data.length; at += 4)
        counts.set(view.getUint32(at), (counts.get(view.getUint32(at)) ?? 0) + 1);
      const countOf = (color: string) => counts.get(parseInt(`${color.slice(1)}ff`, 16)) ?? 0;
      return wanted.filter((color) => countOf(color) > 2000);
    }, Object.values(colors));
  await expect.poll(shown).toEqual(Object.values(colors));
  const { width, height } = (await board.boundingBox())!;
  await board.click({ position: { x: 0.625 * width, y: 0.4 * height } });
  expect(await page.title()).not.toBe('Taken');
}

test('a pack’s pictures are drawn in the window and on a page, and do nothing else', async ({
  ringside,
}) => {
  const requests: unknown[] = [];
  const server = createServer(({ url }, response) => response.end(String(requests.push(url))));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const files = packFiles(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const [manifest] = Object.entries(files).map(([name, text]) =>
    ringside.write(`art/${name}`, text),
  );
  const cli = join(projectRoot, 'out/main/cli.js');
  const env = { ...ringside.invocation().env, ELECTRON_RUN_AS_NODE: '1' };
  await run(process.env.RINGSIDE_ELECTRON!, [cli, 'game', 'add', dirname(manifest!)], { env });
  const { page } = ringside;
  await page.reload();
  const bots = await call(page, 'addHouseBots', { game: 'art' });
  await drawTournament(
    page,
    bots.map(({ id }) => id),
    { game: 'art', settings: {} },
  );
  await ringside.card('Club night').getByRole('button', { name: 'Start' }).click();
  await ringside.region('Champion').waitFor();
  const html = await exportAs(ringside, /Web page/, 'night.html');

  await ringside.show('Matches');
  await page.getByRole('list', { name: 'Matches' }).getByRole('listitem').first().click();
  await expectPictures(page);
  const browser = await openInBrowser(ringside, html);
  await browser.page.getByRole('button', { name: 'Watch Final, match 1' }).click();
  await expectPictures(browser.page);
  expect(requests).toEqual([]);
  server.close();
});
