import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '@shared/collections';
import { Room } from '@main/features/room/room';
import { addTestPack, botSaying } from '../../../support/packs';
import { eventually, filesOf, openRoom, refusal, roomCode } from '../../../support/room';
import { scratchFolder } from '../../../support/scratch';
import { addBots, freshServices } from '../../../support/services';

async function tallyRoom(files = {}) {
  const services = await freshServices(1);
  await addTestPack(services, {}, files);
  return { services, room: await openRoom(services, 'tally') };
}

test('a name is one person’s, and a token is kept only as a hash', async () => {
  const { services, room } = await tallyRoom({ 'house/high.js': botSaying(2) });
  const { members } = room;
  expect(() => members.join('NOPE', 'Ana')).toThrow(refusal('wrong-code'));
  const ana = members.join(' play ', 'Ana');
  for (const name of ['ANA', 'A\u200bna ', 'High', 'ringside'])
    expect(() => members.join(roomCode, name), name).toThrow(refusal('name-taken'));
  expect(() => members.join(roomCode, 'a'.repeat(41))).toThrow(refusal('bad-name'));
  expect(members.withToken(ana.token)).toBe(ana.memberId);
  const copy = readFileSync(services.library.backUp(join(scratchFolder(), 'copy')), 'latin1');
  expect([copy.includes('Ana'), copy.includes(ana.token)]).toEqual([true, false]);

  const signedOut: number[] = [];
  room.subscribe(({ signedOutIds }) => signedOut.push(...signedOutIds));
  const token = members.replaceToken(ana.memberId);
  expect([ana.token, token].map((one) => members.withToken(one))).toEqual([null, ana.memberId]);
  await eventually(() => expect(signedOut).toEqual([ana.memberId]));

  members.remove(ana.memberId);
  expect(members.withToken(token)).toBeNull();
  const other = members.join(roomCode, 'ana');
  expect(() => members.restore(ana.memberId)).toThrow(refusal('name-taken'));
  members.rename(other.memberId, 'Bo');
  members.restore(ana.memberId);
  expect(room.me(members.withToken(token)!).name).toBe('Ana');

  await room.close();
  expect((await openRoom(services, 'tally')).members.withToken(token)).toBeNull();
});

test('the room holds 500 people', async () => {
  const { services, room } = await tallyRoom();
  services.library.transaction(() => range(500).map((n) => room.members.join(roomCode, `P${n}`)));
  expect(() => room.members.join(roomCode, 'Late')).toThrow(refusal('full'));
});

test('a returning person is credited, and their earlier entry stays out of reach', async () => {
  const { services, room } = await tallyRoom();
  const { entries, people } = services.library;
  const [added] = await addBots(services, 'tally', [scratchFolder({ 'old.js': botSaying(7) })]);
  const identity = { game: 'tally', author: 'Ana', name: 'Ana' };
  const earlier = entries.save(identity, entries.source(added.current.id)).entry;

  const { memberId } = room.members.join(roomCode, 'Ana');
  expect(room.me(memberId)).toMatchObject({ versions: [], matches: [], currentVersion: null });
  expect(() => room.handIns.source(memberId, 1)).toThrow(refusal('not-found'));
  expect(await room.handIns.add(memberId, filesOf({ 'bot.js': botSaying(1) }))).toBe(1);
  const { entryId } = room.overview().people[0];
  expect(people.get(earlier.personId!).entryIds).toEqual([earlier.id, entryId]);

  room.members.rename(memberId, 'Bo');
  expect(entries.get(entryId!)).toMatchObject({ name: 'Bo', author: 'Bo' });
  expect(entries.get(earlier.id)).toEqual(earlier);
});

test('a room is refused whole, and there is one at a time', async () => {
  const services = await freshServices(1);
  const { rooms, maps, games } = services.library;
  await addTestPack(services);
  await expect(Room.resume(services)).rejects.toThrow('no room to resume');
  const foreignMap = maps.builtIn(games.get('battleai'))[0].versionId;
  for (const [request, message] of [
    [{ mapVersionIds: [foreignMap] }, 'not Tally'],
    [{ settings: { turns: 0 } }, /turns/i],
    [{ deadline: 1 }, 'has passed'],
    [{ code: ' ' }, 'join code'],
  ] as const)
    await expect(openRoom(services, 'tally', request as object)).rejects.toThrow(message);
  expect(rooms.latest()).toBeNull();

  const room = await openRoom(services, 'tally', { code: null });
  expect(room.record.code).toMatch(/^\w{6}$/);
  await expect(openRoom(services, 'tally')).rejects.toThrow('already running');
  await room.close();
  await (await openRoom(services, 'tally')).discard();
  expect(rooms.latest()).toEqual({ ...room.record, isOpen: false });
});
