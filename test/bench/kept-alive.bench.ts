import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '@shared/collections';
import { spiderAttackRules } from '@shared/games/spider-attack';
import { Playback } from '@shared/replay/playback';
import { playQuickMatch } from '@main/features/matches/quick-match';
import { unpackReplay } from '@main/files/replay-file';
import type { BuiltBot } from '@main/runner/build/build-bot';
import * as bubblewrap from '@main/runner/sandbox/bubblewrap-arguments';
import { scratchFolder } from '../support/scratch';
import { freshServices, orderBots, skipWithout } from '../support/services';
import { race, report } from './measure';

const defender = readFileSync(join(import.meta.dirname, 'bots/defender.c'), 'utf8');

async function defenders(thinkingSteps: number, jobs?: number) {
  const services = await freshServices(jobs);
  const folder = scratchFolder({
    'defender.c': `#define THINKING_STEPS ${thinkingSteps}\n${defender}`,
  });
  const order = await orderBots(services, 'spider-attack', [folder, folder]);
  const play = () => playQuickMatch(services, order);
  const replay = unpackReplay(services.library.matches.packedReplay(await play()));
  expect(replay.result).toMatchObject({
    turns: 220,
    players: [{ status: 'ok' }, { status: 'ok' }],
  });
  const playback = new Playback(replay);
  const prompts = range(220).map((frame) =>
    range(2).map((seat) => playback.promptAt(frame, seat).stdin),
  );
  const version = services.library.entries.version(order.versionIds[0]);
  const bot = (await services.builder.build(spiderAttackRules.game, version)) as BuiltBot;
  return { services, replay, play, playBare: () => bareTraffic(bot, prompts) };
}

/** The floor: the same bots in the same sandbox, sent the same bytes, with no referee at all. */
async function bareTraffic({ command, enclosure }: BuiltBot, prompts: string[][]) {
  const tools = enclosure.confinement as bubblewrap.Bubblewrap;
  const bots = range(2).map((seat) =>
    spawn(tools.bwrap, [
      ...bubblewrap.namespaceArguments(tools),
      ...bubblewrap.mountArguments(enclosure, command, '/marker'),
      '--',
      ...bubblewrap.limitArguments(tools, enclosure, 20_000 + seat),
      command.program.replace(enclosure.code, bubblewrap.inside.code),
    ]),
  );
  const replied: (() => void)[] = [];
  for (const [seat, bot] of bots.entries()) {
    let lines = 0;
    bot.stdout.on('data', (chunk: Buffer) => {
      for (const byte of chunk) if (byte === 10 && ++lines % 3 === 0) replied[seat]();
    });
  }
  for (const turn of prompts) {
    for (const [seat, bot] of bots.entries()) {
      await new Promise<void>((resolve) => {
        replied[seat] = resolve;
        bot.stdin.write(turn[seat]);
      });
    }
  }
  await Promise.all(bots.map((bot) => (bot.stdin.end(), once(bot, 'exit'))));
}

test('a Spider Attack match against its bare traffic', async (context) => {
  await skipWithout(context, 'c');
  const { services, play, playBare } = await defenders(0);
  expect(await services.sandboxes.weakness('c')).toBeNull();
  const [matchMs, bareMs] = await race(61, play, playBare);
  report(
    'A saved 220-turn Spider Attack match, over its bare traffic',
    matchMs / bareMs,
    { atMost: 2 },
    `${matchMs.toFixed(1)} and ${bareMs.toFixed(1)} ms, medians of 61`,
  );
});

test('two jobs against one', async (context) => {
  await skipWithout(context, 'c');
  const [thinkingSteps, matches] = [450_000, 4];
  const [one, two] = [await defenders(thinkingSteps, 1), await defenders(thinkingSteps, 2)];
  expect([one, two].map(({ services }) => services.cores.count)).toEqual([1, 2]);
  const batch = (play: () => Promise<number>) => () => Promise.all(range(matches).map(play));
  const bareBatch = (jobs: number) => () =>
    Promise.all(
      range(jobs).map(async () => {
        for (let match = 0; match < matches / jobs; match++) await one.playBare();
      }),
    );
  const [oneMs, twoMs, bareOneMs, bareTwoMs] = await race(
    9,
    batch(one.play),
    batch(two.play),
    bareBatch(1),
    bareBatch(2),
  );
  const { meanMs } = one.replay.result.players[0].timing;
  report(
    'Matches with two jobs, over one',
    oneMs / twoMs,
    { atLeast: 1.6 },
    `${matches} matches in ${oneMs.toFixed(0)} and ${twoMs.toFixed(0)} ms, with bots that think ${meanMs} ms a turn; ` +
      `${(bareOneMs / bareTwoMs).toFixed(2)} with no referee`,
  );
});
