import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { playQuickMatch } from '@main/features/matches/quick-match';
import { unpackReplay } from '@main/files/replay-file';
import { prepareMatch } from '@main/play/play-match';
import type { BuiltBot } from '@main/runner/build/build-bot';
import { addTestPack, botSaying } from '../support/packs';
import { scratchFolder } from '../support/scratch';
import { freshServices, orderBots } from '../support/services';
import { race, report } from './measure';

const turns = 200;

function startBare({ command: { program, args, env } }: BuiltBot) {
  // In a session of its own, as a bot is, since Linux shares a busy core out by session.
  const child = spawn(program, args, { env, detached: true });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask(text: string): Promise<string> {
      child.stdin.write(text);
      return (await lines.next()).value;
    },
    stop: () => (child.kill('SIGKILL'), once(child, 'exit')),
  };
}

/** The floor: the same three programs with no sandbox, clock, check or replay. */
async function playBare(programs: BuiltBot[]) {
  const [referee, ...bots] = programs.map(startBare);
  const tell = async (message: object) =>
    JSON.parse(await referee.ask(`${JSON.stringify(message)}\n`));
  let frame = await tell({ seats: 2, seed: 1, map: null, settings: { turns } });
  while (frame.ask) {
    const replies = [];
    for (const { seat, input } of frame.ask) {
      replies.push({ seat, kind: 'lines', lines: [await bots[seat].ask(input)] });
    }
    frame = await tell({ replies });
  }
  expect(frame.scores).toEqual([turns, 2 * turns]);
  await Promise.all([referee, ...bots].map(({ stop }) => stop()));
}

test('a pack’s match against its three processes on bare pipes', async () => {
  const services = await freshServices();
  const game = await addTestPack(services);
  const folder = scratchFolder({ 'one.js': botSaying(1), 'two.js': botSaying(2) });
  const paths = ['one.js', 'two.js'].map((name) => join(folder, name));
  const order = await orderBots(services, game.id, paths, { settings: { turns } });
  const play = () => playQuickMatch(services, order);
  const { result } = unpackReplay(services.library.matches.packedReplay(await play()));
  expect(result).toMatchObject({ turns, players: [{ score: turns }, { score: 2 * turns }] });

  const { referee, bots } = await prepareMatch(services, order);
  const programs = [referee, ...bots.map(({ build }) => build as BuiltBot)];
  const [matchMs, bareMs] = await race(21, play, () => playBare(programs));
  report(
    'A saved 200-turn match of a JavaScript pack, over bare pipes',
    matchMs / bareMs,
    { atMost: 1.5 },
    `${matchMs.toFixed(0)} and ${bareMs.toFixed(0)} ms, medians of 21; sandbox: ${referee.enclosure.confinement.kind}`,
  );
});
