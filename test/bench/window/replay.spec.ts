import { expect } from '@playwright/test';
import { range } from '@shared/collections';
import type { Replay } from '@shared/replay/replay';
import { test } from '../../e2e/support/ringside';
import { replaceStoredReplay } from '../../e2e/support/stored-replay';
import { games } from '../../support/games';
import { longestMatch } from '../../support/longest-matches';
import { chaseFrames, packReplayOf } from '../../support/pack-replay';
import { median, report } from '../measure';

const frameMs = 1000 / 60;
const openingMs = 300;

/** Runs in the window: from a click on the match until its board has been painted. */
async function timeOpening(row: HTMLElement): Promise<number> {
  const started = performance.now();
  row.click();
  const isPainted = () => {
    const canvas = document.querySelector<HTMLCanvasElement>('[data-replay-player] canvas');
    return canvas?.getContext('2d')!.getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
      .data[3];
  };
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (!isPainted() && performance.now() - started < 10_000);
  return performance.now() - started;
}

/** Runs in the window: the rules, the board's pixels, React's update and the layout of each seek. */
async function timeSeeks(scrubber: HTMLInputElement, frames: number[]): Promise<number[]> {
  const board = document.querySelector<HTMLCanvasElement>('[data-replay-player] canvas')!;
  const times = [];
  for (const frame of frames) {
    await new Promise((resolve) => setTimeout(resolve, 30));
    const started = performance.now();
    scrubber.valueAsNumber = frame;
    scrubber.dispatchEvent(new Event('input', { bubbles: true }));
    await Promise.resolve();
    board.getContext('2d')!.getImageData(0, 0, 1, 1);
    board.getBoundingClientRect();
    times.push(performance.now() - started);
    if (!scrubber.ariaValueText!.startsWith(`Action ${frame} `)) throw new Error('It did not seek');
  }
  return times;
}

test('the longest match of each game opens and seeks quickly', async ({ ringside }) => {
  const { page } = ringside;
  page.setDefaultTimeout(30_000);
  await ringside.addBots({ 'a.js': `console.log('PASS')`, 'b.js': `console.log("PASS")` });
  await ringside.chooseMenuItem('quick-match');
  await page.getByLabel('Rounds').fill('1');
  await ringside.button('Play match').click();
  const scrubber = page.getByRole('slider', { name: 'Position in the match' });
  await scrubber.waitFor();

  /** The time of each of five openings. The replay is left open. */
  const open = async (replay: Replay) => {
    replaceStoredReplay(ringside, replay);
    const openings = [];
    while (openings.length < 5) {
      await ringside.show('Matches');
      const row = ringside.button(/^Quick match.*Map/);
      await page.waitForTimeout(300);
      openings.push(await row.evaluate(timeOpening));
      await expect(scrubber).toHaveAttribute('max', String(replay.steps.length));
    }
    return openings;
  };

  const matches = [
    ...games.map(({ id, name }) => ({ name, replay: longestMatch(id) })),
    { name: 'a pack', replay: packReplayOf(chaseFrames(201)) },
  ];
  for (const { name, replay } of matches) {
    const { length } = replay.steps;
    const openings = await open(replay);
    const opened = `median ${median(openings).toFixed(0)} ms, first ${openings[0].toFixed(0)} ms, ${length} frames`;
    report(`Opening ${name}, over 300 ms`, median(openings) / openingMs, { atMost: 1 }, opened);

    // The golden ratio scatters them over the whole match, forwards and backwards.
    const frames = range(40).map((index) => Math.floor((((index + 1) * 0.618) % 1) * length));
    for (const tab of ['Play-by-play', 'Inspector']) {
      await page.keyboard.press('End');
      await page.getByRole('tab', { name: tab }).click();
      const times = (await scrubber.evaluate(timeSeeks, frames)).toSorted((a, b) => a - b);
      const slow = times[Math.floor(0.95 * times.length)];
      const detail = `median ${median(times).toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms`;
      report(`Seeking ${name} (${tab}), in 60 Hz frames`, slow / frameMs, { atMost: 1 }, detail);
    }
  }

  const shortMs = median(await open(packReplayOf(chaseFrames(1000))));
  const longMs = median(await open(packReplayOf(chaseFrames(10_000))));
  report(
    'Opening a pack’s replay of 10,000 frames, over one of 1,000',
    longMs / shortMs,
    { atMost: 10 },
    `medians ${longMs.toFixed(0)} and ${shortMs.toFixed(0)} ms`,
  );
});
