import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { commandLine } from '../../../support/cli';
import { processTag } from '../../../support/process-tag';
import { sharedRunner } from '../../../support/runner';
import { skipWithout } from '../../../support/services';

const runner = sharedRunner();
const readPrompt = 'for _ in range(4): input()';
const patiently = { timeout: 30_000, interval: 10 };

beforeEach(async (context) => {
  context.skip(process.platform !== 'linux', "it relies on Linux's accounts of a process");
  await skipWithout(context, 'python3');
});

test.for([
  ['bot.py', `import time\ntime.sleep(1.2)\n${readPrompt}\nprint(15)`],
  ['bot.js', 'setTimeout(() => process.stdin.on("data", () => console.log(15)), 1200)'],
])('what %s does before it first reads is not charged to its turn', async ([file, source]) => {
  const bot = await runner.playAlone({ [file]: source }, { timeLimitMs: 600 });
  expect(bot).toMatchObject({ status: 'ok', replies: [{ lines: ['15'] }] });
});

test.for(['time.sleep(60)', 'while True: pass'])('`%s` runs out of time', async (delay) => {
  const source = `import time\n${readPrompt}\n${delay}\nprint(15)`;
  const bot = await runner.playAlone({ 'bot.py': source }, { timeLimitMs: 200 });
  expect(bot).toMatchObject({ status: 'timeout', replies: [{ kind: 'timeout' }] });
});

test('a match is played again when its bot was kept from running', async () => {
  const tag = processTag();
  const source = `import time\n${readPrompt}\n${tag.python}\ntime.sleep(60)`;
  const playing = runner.playAlone({ 'bot.py': source }, { timeLimitMs: 1500 });
  await expect.poll(tag.living, patiently).toHaveLength(1);
  process.kill(tag.living()[0], 'SIGSTOP');
  // The second time nothing stops it, and the timeout is its own.
  const { attempts, replies } = await playing;
  expect([attempts, replies[0].reason]).toEqual([2, 'The bot did not answer within 1500 ms.']);
});

test('the third stalled attempt stands, and is flagged', async () => {
  const source = `import os, signal\n${readPrompt}\nos.kill(os.getpid(), signal.SIGSTOP)`;
  expect(await runner.playAlone({ 'bot.py': source }, { timeLimitMs: 200 })).toMatchObject({
    status: 'timeout',
    attempts: 3,
    replies: [{ stall: expect.stringMatching(/starved|paused/) }],
  });
});

test('a match is played again when Ringside stood still, as when a laptop sleeps', async () => {
  const tag = processTag();
  const cli = commandLine({ 'bot.py': `${readPrompt}\n${tag.python}\ninput()` });
  const ringside = cli.run('match', '--game=synchro-donjon', '--time-limit=1000', 'bot.py');
  onTestFinished(() => void ringside.kill('SIGKILL'));
  await expect.poll(tag.living, patiently).toHaveLength(1);
  const [first] = tag.living();
  ringside.kill('SIGSTOP');
  await sleep(1200);
  ringside.kill('SIGCONT');
  await expect.poll(() => tag.living().some((pid) => pid !== first), patiently).toBe(true);
  expect((await ringside).exitCode).toBe(0);
});
