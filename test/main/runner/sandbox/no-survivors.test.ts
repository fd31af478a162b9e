import { describe, expect, onTestFinished, test } from 'vitest';
import { commandLine } from '../../../support/cli';
import { processTag } from '../../../support/process-tag';
import { sharedRunner } from '../../../support/runner';
import { skipWithout } from '../../../support/services';

const runner = sharedRunner();
const patiently = { timeout: 30_000 };

describe.for(['on', 'off'])('with the sandbox %s, no process is left', (sandbox) => {
  /** Starts a match whose bot has a child, which in the sandbox is also detached. */
  async function startMatch(context, game: string, ending: string) {
    context.skip(process.platform !== 'linux', 'it looks for processes in /proc');
    await skipWithout(context, 'python3');
    if (sandbox === 'on') await runner.skipUnlessSandboxed(context, 'python3');
    const tag = processTag();
    const source = `
import os, signal, time
for name in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP): signal.signal(name, signal.SIG_IGN)
${tag.python}
if os.fork() == 0:
    ${sandbox === 'on' ? 'os.setsid()' : ''}
    time.sleep(100)
    os._exit(0)
${ending}`;
    const files = { 'bot.py': source, 'passer.py': 'print("PASS")' };
    const bots = game === 'scriptbot' ? Object.keys(files) : ['bot.py'];
    const cli = commandLine(files, { RINGSIDE_SANDBOX: sandbox });
    const ringside = cli.run('match', '--game', game, '--time-limit', '100000', ...bots);
    onTestFinished(() => void ringside.kill('SIGKILL'));
    return { ringside, living: tag.living };
  }

  test('after a match', async (context) => {
    const { ringside, living } = await startMatch(context, 'synchro-donjon', 'print(15)');
    expect(await ringside).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/\bok\b/) });
    await expect.poll(living, patiently).toEqual([]);
  });

  test.for([
    ['a cancel', 'SIGINT', 'synchro-donjon'],
    ['a quit', 'SIGTERM', 'scriptbot'],
    ['a kill', 'SIGKILL', 'synchro-donjon'],
    ['a kill', 'SIGKILL', 'scriptbot'],
  ])('after %s (%s, %s)', async ([, signal, game], context) => {
    const { ringside, living } = await startMatch(context, game, 'time.sleep(100)');
    await expect.poll(living, patiently).toHaveLength(2);
    ringside.kill(signal);
    expect((await ringside).failed).toBe(true);
    await expect.poll(living, patiently).toEqual([]);
  });
});
