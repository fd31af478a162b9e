import { expect } from '@playwright/test';
import { call } from '../../e2e/support/bridge';
import { projectorOf } from '../../e2e/support/projector';
import { test } from '../../e2e/support/ringside';
import { spendAMinute } from '../crowd';
import { report } from '../measure';
import { traced } from './tasks';

test('the organiser’s screen and the lobby, in a room of 100', async ({ ringside }) => {
  const { page } = ringside;
  const terms = { game: 'battleai', settings: {}, timeLimitMs: null, mapVersionIds: [] };
  const code = 'BENCH';
  await ringside.show('Room');
  await call(page, 'openRoom', { ...terms, host: '127.0.0.1', port: 0, code, deadline: null });
  await call(page, 'showLobby', undefined);
  await expect((await projectorOf(ringside)).getByText(code)).toBeVisible();
  const room = await call(page, 'getRoom', undefined);
  if (room.kind !== 'open') throw new Error('The room did not open.');

  const { result, window, main } = await traced(ringside, () =>
    spendAMinute({ url: room.url, code }, 100),
  );
  await expect(page.getByText('P0', { exact: true }).first()).toBeAttached();
  await call(page, 'closeRoom', undefined);

  const target = { atMost: 200 };
  report('95% of requests in the window’s room of 100, ms', result.slowMs, target, result.detail);
  for (const [name, tasks] of Object.entries({ window, 'main process': main })) {
    report(
      `The ${name}’s longest task in a room of 100, CPU ms`,
      tasks.longestCpuMs,
      { atMost: 100 },
      `by the clock ${tasks.longestMs.toFixed(0)} ms; all its tasks ${tasks.cpuMs.toFixed(0)} ms`,
    );
  }
});
