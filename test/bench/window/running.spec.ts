import { join } from 'node:path';
import { Library } from '@main/store/library';
import { drawTournament } from '../../e2e/support/bridge';
import { addField, addTournament } from '../fields';
import { report } from '../measure';
import { test } from './full-library';
import { act, traced } from './tasks';

const tournaments = [
  { title: 'a knockout of 1,024', format: 'single', entryCount: 1024 },
  { title: 'a round robin of 40', format: 'round-robin', entryCount: 40 },
  { title: 'a four-round Swiss of 1,024', format: 'swiss', entryCount: 1024, swissRounds: 4 },
];

for (const { title, format, entryCount, ...options } of tournaments) {
  test(`the window while ${title} runs`, async ({ full }) => {
    const library = new Library(join(full.folder, 'library'));
    addTournament(library, format, addField(library, 'spider-attack', entryCount), options);
    library.close();
    await full.launch();
    const { app, page } = full;
    await act(page, ['article button', `${format} of ${entryCount}`], ['main button', 'Start']);
    await page.waitForTimeout(1000);

    const delay = await app.evaluateHandle(() => {
      const monitor = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay();
      monitor.enable();
      return monitor;
    });
    const { result, window, main } = await traced(full, async () => {
      await act(page, ['main button', 'Start'], ['main button', 'Pause']);
      // Polled seldom, so that looking does not keep the window drawing.
      await page.waitForFunction(() => document.body.textContent.includes('Champion'), null, {
        polling: 500,
        timeout: 0,
      });
      return delay.evaluate(({ max }) => max / 1e6);
    });
    report(
      `The window’s longest task in ${title}, CPU ms`,
      window.longestCpuMs,
      { atMost: 100 },
      `by the clock ${window.longestMs.toFixed(0)} ms`,
    );
    report(
      `The main process’s longest task in ${title}, CPU ms`,
      main.longestCpuMs,
      { atMost: 100 },
      `longest event-loop delay ${result.toFixed(0)} ms`,
    );
  });
}

test('starting a round robin of 256', async ({ full }) => {
  const library = new Library(join(full.folder, 'library'));
  const field = addField(library, 'spider-attack', 256);
  library.close();
  await full.launch();
  const { page } = full;
  const { window, main } = await traced(full, async () => {
    const entryIds = field.map(({ id }) => id);
    const terms = { game: 'spider-attack', format: 'round-robin', settings: {} };
    await drawTournament(page, entryIds, terms);
    await act(page, ['article button', 'Club night'], ['main button', 'Start']);
    await act(page, ['main button', 'Start'], ['main button', 'Pause']);
    await page.waitForFunction(
      () => /[1-9]\d+ matches played/.test(document.body.textContent),
      null,
      {
        polling: 500,
        timeout: 0,
      },
    );
  });
  for (const [name, { longestCpuMs, longestMs }] of Object.entries({
    window,
    'main process': main,
  })) {
    report(
      `The ${name}’s longest task in starting a round robin of 256, CPU ms`,
      longestCpuMs,
      { atMost: 100 },
      `by the clock ${longestMs.toFixed(0)} ms`,
    );
  }
});
