import { rmSync } from 'node:fs';
import { Ringside } from '../../e2e/support/ringside';
import { median, report, timed } from '../measure';
import { test } from './full-library';

test('starting with a full library against an empty one', async ({ full }) => {
  const empty = new Ringside({});
  const start = async (ringside: Ringside, usable: string) => {
    const { ms } = await timed(async () => {
      await ringside.launch();
      await ringside.page.waitForFunction(
        (text) => document.body.textContent.includes(text),
        usable,
      );
    });
    await ringside.app.close();
    return ms;
  };
  const rounds: number[][] = [];
  for (let round = 0; round < 6; round++)
    rounds.push([await start(full, 'single of 16'), await start(empty, 'demo night')]);
  rmSync(empty.folder, { recursive: true });

  // The first round makes the empty library, and Chromium's caches.
  const [fullMs, emptyMs] = [0, 1].map((side) => median(rounds.slice(1).map((ms) => ms[side])));
  const detail = `${fullMs.toFixed(0)} and ${emptyMs.toFixed(0)} ms`;
  report(
    'Starting with a full library, over an empty one',
    fullMs / emptyMs,
    { atMost: 2 },
    detail,
  );
});
