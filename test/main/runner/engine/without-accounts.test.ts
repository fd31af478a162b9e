import { expect, onTestFinished, test, vi } from 'vitest';
import { unpackReplay } from '@main/files/replay-file';
import { prepareMatch } from '@main/play/play-match';
import { Cores } from '@main/runner/cores';
import { Engine } from '@main/runner/engine/engine';
import { Heartbeat } from '@main/runner/engine/heartbeat';
import type { Meter } from '@main/runner/engine/meters';
import { addTestPack, botSaying } from '../../../support/packs';
import { sharedRunner } from '../../../support/runner';
import { scratchFolder } from '../../../support/scratch';
import { installation, orderBots } from '../../../support/services';

// What macOS and Windows do, on any system.

const runner = sharedRunner();
const silent = 'process.stdin.resume(); setTimeout(() => {}, 60_000)';

async function play(meter: Meter, game: string, sources: string[], request: object) {
  const paths = sources.map((source) => scratchFolder({ 'bot.js': source }));
  const job = await prepareMatch(
    runner.services,
    await orderBots(runner.services, game, paths, request),
  );
  const cores = new Cores(2);
  const alone = vi.spyOn(cores, 'useAll');
  const engine = new Engine(installation.matchWorker, cores, meter);
  onTestFinished(() => engine.close());
  const output = await engine.play(
    { ...job, maxSteps: 1 },
    new Heartbeat(),
    new AbortController().signal,
  );
  const { result, steps } = unpackReplay(output.packedReplay);
  return { timesAlone: alone.mock.calls.length, attempts: result.attempts, reply: steps[0][0] };
}

test('a match with no timeout is played once', async () => {
  expect(
    await play('cpu-time', 'synchro-donjon', ['console.log(15)'], { timeLimitMs: 30_000 }),
  ).toMatchObject({
    timesAlone: 0,
    attempts: undefined,
    reply: { lines: ['15'] },
  });
});

// A busy computer may call for a third attempt.
const timedOutAlone = {
  timesAlone: 1,
  attempts: expect.toBeOneOf([2, 3]),
  reply: { kind: 'timeout' },
};

test('a timeout stands only once the match has been played again alone', async () => {
  expect(await play('cpu-time', 'synchro-donjon', [silent], { timeLimitMs: 200 })).toMatchObject(
    timedOutAlone,
  );
});

test('so it is in a pack’s game, and with no CPU time to go by', async () => {
  const { id } = await addTestPack(runner.services);
  expect(await play('idle-time', id, [silent, botSaying(1)], { timeLimitMs: 200 })).toMatchObject(
    timedOutAlone,
  );
});
