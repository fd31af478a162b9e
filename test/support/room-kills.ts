import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { range } from '@shared/collections';
import { Random } from '@shared/random';
import { roomLimits } from '@shared/room/limits';
import { commandLine } from './cli';
import { botSaying, tallyHouse, writePack } from './packs';
import { RoomClient } from './room-client';
import { startRoom } from './room-command';

/**
 * Kills a room with SIGKILL while people hand in and the ladder plays, resumes it each time, and
 * expects its address, code and tokens, and the text of every hand-in that was answered with 202.
 */
export async function expectRoomToSurviveKills(kills: number) {
  const cli = commandLine();
  const pack = writePack({}, tallyHouse);
  let room = await startRoom(cli, '--game', pack, '--port', '0', '--no-approval');
  const { url, code } = room;
  const people = await Promise.all(range(3).map((index) => RoomClient.join(room, `P${index}`)));
  const random = Random.forPurpose('16', 'kills');
  const accepted: { person: RoomClient; version: number; text: string }[] = [];
  let cutOff = 0;

  async function keepHandingIn(person: RoomClient, kill: number, firstAnswer: () => void) {
    for (const attempt of range(roomLimits.handInsPerMinute)) {
      const text = `${botSaying(attempt)}// ${kill}\n`;
      const answer = await person.handIn({ 'bot.js': text }).catch(() => null);
      if (!answer) {
        cutOff++;
        return;
      }
      firstAnswer();
      expect(answer.status, answer.body.error).toBe(202);
      accepted.push({ person, version: answer.body.version, text });
      await sleep(attempt * 5);
    }
  }

  for (const kill of range(kills)) {
    const started = Promise.withResolvers<void>();
    const { run } = room;
    await Promise.all([
      ...people.map((person) => keepHandingIn(person, kill, started.resolve)),
      started.promise.then(() => sleep(random.below(400))).then(() => run.kill('SIGKILL')),
    ]);
    expect((await run).signal).toBe('SIGKILL');
    room = await startRoom(cli, '--resume', '--no-approval');
    expect(room).toMatchObject({ url, code });
  }

  for (const { person, version, text } of accepted) {
    const { files } = await person.get(`/api/versions/${version}`);
    expect(files).toMatchObject([{ path: 'bot.js', text }]);
  }
  for (const person of people) await person.until(({ versions }) => versions[0].status === 'ready');
  return { accepted: accepted.length, cutOff };
}
