import { expect, test } from 'vitest';
import { range } from '@shared/collections';
import { commandLine } from '../support/cli';
import { RoomClient } from '../support/room-client';
import { startRoom } from '../support/room-command';
import { ladderMatches, pythonBot, untilLadderPlays } from './crowd';
import { median, report, timed } from './measure';

test('from a hand-in to its replay', async () => {
  const room = await startRoom(commandLine(), '--game', 'battleai', '--port', '0', '--no-approval');
  const watcher = await RoomClient.join(room, 'Watcher');
  await untilLadderPlays(watcher);

  const seconds: number[] = [];
  for (const index of range(9)) {
    const person = await RoomClient.join(room, `Person ${index}`);
    const { ms } = await timed(async () => {
      expect((await person.handIn(pythonBot(`${index}`))).status).toBe(202);
      const { id } = await person.until(({ matches }) => matches[0]);
      await person.get(`/api/matches/${id}`);
    });
    seconds.push(ms / 1000);
  }
  expect((await watcher.get('/api/ladder')).isResting).toBe(false);
  report(
    'Seconds from a Python hand-in to its first replay, at worst',
    Math.max(...seconds),
    { atMost: 3 },
    `median of ${seconds.length} ${median(seconds).toFixed(2)} s, the first ${seconds[0].toFixed(2)} s; the ladder played ${await ladderMatches(watcher)} matches`,
  );
});
