import { expect, onTestFinished, test } from 'vitest';
import { Cores } from '@main/runner/cores';
import { Engine } from '@main/runner/engine/engine';
import { Heartbeat } from '@main/runner/engine/heartbeat';
import { scratchFile } from '../../../support/scratch';

function playOn(workerSource: string, silenceMs = 60_000) {
  const file = scratchFile('worker.cjs', workerSource);
  const engine = new Engine(file, new Cores(1), 'scheduler', () => silenceMs);
  onTestFinished(() => engine.close());
  return () => engine.play({}, new Heartbeat(), new AbortController().signal);
}

test.for([
  ['cannot start', 'require("./absent")', /Cannot find module/],
  ['exits', 'process.exit(0)', /without a result/],
])('a worker that %s is an error, and gives its core back', async ([, source, error]) => {
  const play = playOn(source);
  await expect(play()).rejects.toThrow(error);
  await expect(play()).rejects.toThrow(error);
});

test('a match that stops moving is ended by the watchdog', async () => {
  await expect(playOn('for (;;);', 200)()).rejects.toThrow(/got stuck on turn 0/);
});
