import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Replay } from '@shared/replay/replay';
import { playQuickMatch } from '@main/features/matches/quick-match';
import { unpackReplay } from '@main/files/replay-file';
import { languageName } from '@main/runner/languages/registry';
import { freshServices, orderBots, skipWithout } from '../support/services';
import { median, report, timed } from './measure';

const pacers = ['pacer.py', 'Pacer.java', 'pacer.js', 'pacer.php'];

test('warm hosts against --cold', async (context) => {
  await skipWithout(context, 'python3', 'java', 'php');
  const services = await freshServices();
  const paths = pacers.map((name) => join(import.meta.dirname, 'bots', name));
  const order = await orderBots(services, 'scriptbot', paths);
  const play = async (isCold: boolean) => {
    const { ms, result } = await timed(() => playQuickMatch(services, { ...order, isCold }));
    return { ms, replay: unpackReplay(services.library.matches.packedReplay(result)) };
  };

  await play(false); // Builds the bots, which both ways then share.
  const before = [await play(false), await play(false)];
  const cold = await play(true);
  const warm = [...before, await play(false)];

  const transcript = ({ steps }: Replay) => steps.flat().map((reply) => ({ ...reply, ms: 0 }));
  expect(transcript(warm[0].replay)).toEqual(transcript(cold.replay));
  expect(cold.replay.result.turns).toBe(100);
  for (const language of ['python3', 'java', 'javascript', 'php'] as const) {
    expect(await services.sandboxes.weakness(language)).toBeNull();
  }

  const warmMs = median(warm.map(({ ms }) => ms));
  const perCall = cold.replay.bots.map(({ language }, seat) => {
    const [slow, fast] = [cold, warm[2]].map(
      ({ replay }) => replay.result.players[seat].timing.meanMs,
    );
    return `${languageName(language)} ${slow.toFixed(0)} and ${fast.toFixed(1)}`;
  });
  report(
    'A 100-round Scriptbot match, cold over warm',
    cold.ms / warmMs,
    { atLeast: 20 },
    `${cold.replay.steps.length} calls in ${cold.ms.toFixed(0)} and ${warmMs.toFixed(0)} ms; ms a call: ${perCall.join(', ')}`,
  );
});
