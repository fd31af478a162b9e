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

test('time spent waiting for a core is given back, and the timeout is flagged', async (context) => {
  context.skip(process.platform !== 'linux', "it relies on Linux's scheduler");
  await skipWithout(context, 'python3');
  const hog = execa('python3', ['-c', crowdedCore], { killDescendants: true, reject: false });
  onTestFinished(() => void hog.kill('SIGKILL'));
  const [pid] = await once(hog.stdout, 'data');

  const clock = new ReplyClock(Number(pid), 300);
  const expiry = await new Promise<Expiry>((resolve) => clock.onExpiry(resolve));
  expect(expiry).toEqual({ limitMs: 300, stall: 'starved' });
});
