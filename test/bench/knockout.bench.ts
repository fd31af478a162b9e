import { expect, test } from 'vitest';
import { skipWithout } from '../support/services';
import { median, report } from './measure';
import { knockouts } from './play-knockouts';

test('a knockout of 1,024 against one of 100', async (context) => {
  await skipWithout(context, 'c');
  const play = await knockouts();
  await play(100); // Builds the bot, and warms the workers.
  const [before, large, ...after] = [
    await play(100),
    await play(1024),
    await play(100),
    await play(100),
  ];
  const small = [before, ...after];
  expect([large, ...small].map(({ matches }) => matches)).toEqual([1023, 99, 99, 99]);
  const [ms, cpuMs] = [median(small.map((run) => run.ms)), median(small.map((run) => run.cpuMs))];
  report(
    'A knockout of 1,024 entries over one of 100, in CPU time',
    large.cpuMs / cpuMs,
    { atMost: 12 },
    `${large.cpuMs.toFixed(0)} and ${cpuMs.toFixed(0)} ms; by the clock ${large.ms.toFixed(0)} and ${ms.toFixed(0)} ms`,
  );
});
