import { once } from 'node:events';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { type Expiry, ReplyClock } from '@main/runner/engine/reply-clock';
import { skipWithout } from '../../../support/services';

// The bot shares one core with a hog, and runs only when that would leave the core idle.
const crowdedCore = `
import os, time
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
end = time.time() + 30
bot = os.fork()
if bot:
    os.sched_setscheduler(bot, os.SCHED_IDLE, os.sched_param(0))
    print(bot, flush=True)
while time.time() < end: pass`;

test.for([
  ['scheduler', /starved/],
  ['cpu-time', /starved|paused/],
] as const)(
  'by the %s meter, a wait for a core is given back, and the timeout is flagged',
  async ([meter, stall], context) => {
    context.skip(process.platform !== 'linux', "it relies on Linux's scheduler");
    await skipWithout(context, 'python3');
    const hog = execa('python3', ['-c', crowdedCore], { killDescendants: true, reject: false });
    onTestFinished(() => void hog.kill('SIGKILL'));
    const [pid] = await once(hog.stdout, 'data');

    const clock = new ReplyClock(Number(pid), meter);
    const expiry = await new Promise<Expiry>((resolve) => clock.start(300, resolve));
    expect(expiry).toEqual({
      limitMs: 300,
      stall: expect.stringMatching(stall),
    });
  },
);

test('time in which Ringside itself could not run is not held against a bot', async (context) => {
  context.skip(process.platform !== 'linux', "it relies on Linux's scheduler");
  const bot = execa('sleep', ['60'], { reject: false });
  onTestFinished(() => void bot.kill('SIGKILL'));
  const clock = new ReplyClock(bot.pid, 'scheduler');
  // After a quick reply, the meter is first read when a timer fires.
  clock.start(60_000, () => {})();

  const { promise, resolve } = Promise.withResolvers();
  clock.start(50, resolve);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  const woken = performance.now();
  await promise;
  // A least time, which a busy computer can only make longer.
  expect(performance.now() - woken).toBeGreaterThanOrEqual(50);
});
