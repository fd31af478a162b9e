import { expect } from '@playwright/test';
import { Designer } from '../../e2e/support/designer';
import { test } from '../../e2e/support/ringside';
import { median, report } from '../measure';

const frameMs = 1000 / 60;

/**
 * Runs in the window. A sample is the handling of a pointer event and the frame that it asks for.
 * Reading a pixel back makes each canvas finish its drawing within the sample.
 */
const probe = `{
  window.samples = [];
  let began = 0, handlingMs = 0;
  for (const type of ['pointerdown', 'pointermove', 'pointerup']) {
    addEventListener(type, () => { began = performance.now(); }, true);
    addEventListener(type, () => { handlingMs += performance.now() - began; });
  }
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (paint) => request((time) => {
    const started = performance.now();
    paint(time);
    if (handlingMs === 0) return;
    for (const canvas of document.querySelectorAll('[role=application] canvas')) {
      canvas.getContext('2d').getImageData(0, 0, 1, 1);
    }
    samples.push(handlingMs + performance.now() - started);
    handlingMs = 0;
  });
}`;

test('a stroke on a 200 × 200 map fits a frame in the real window', async ({ ringside }) => {
  const { page } = ringside;
  const designer = new Designer(ringside);
  await designer.open();
  await designer.resize(200);
  await ringside.button('Quarter-turn').click();
  await ringside.button('Start 1').click();
  await designer.drag([10, 10]);
  await expect(ringside.region('Problems')).toContainText('Ready for up to 4 bots');
  await ringside.button('Wall').click();
  await page.evaluate(probe);

  const measure = async (title: string, row: number) => {
    await designer.pointAt([20, row]);
    await page.evaluate('samples.length = 0');
    await page.mouse.down();
    await designer.pointAt([180, row + 20], 120);
    await page.mouse.up();
    const samples = await page.evaluate<number[]>('samples');
    expect(samples.length).toBeGreaterThan(20);
    const slow = samples.toSorted((a, b) => a - b)[Math.floor(0.95 * samples.length)];
    const detail = `median ${median(samples).toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms, ${samples.length} frames`;
    report(`${title}, in 60 Hz frames`, median(samples) / frameMs, { atMost: 1 }, detail);
  };

  await measure('A brush stroke with the whole map in view', 30);
  await ringside.button('Eraser').click();
  await designer.drag([0, 100], [1, 100]);
  await expect(ringside.region('Problems')).toContainText('gap');
  await ringside.button('Wall').click();
  await measure('The same with a gap in the wall', 60);
  await designer.pointAt([100, 100]);
  await designer.press('+ + + + +');
  await measure('The same zoomed in, with detailed tiles', 90);
});
