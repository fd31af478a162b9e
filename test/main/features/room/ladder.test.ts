import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '@shared/collections';
import { Room } from '@main/features/room/room';
import { runTournament } from '@main/features/tournaments/run-tournament';
import type { Services } from '@main/services';
import { addTestPack, botSaying, packFiles } from '../../../support/packs';
import { eventually, filesOf, handIn, openRoom, refusal, roomCode } from '../../../support/room';
import { freshServices } from '../../../support/services';

/** Brings a stopped room's ladder close to its rest, by saving its one match again. */
function repeatMatch({ library }: Services, room: Room, id: number, total: number) {
  const { result, seats } = library.matches.get(id);
  const versionIds = seats.map(({ versionId }) => versionId);
  const match = { result, versionIds, mapVersionId: null };
  const packedReplay = library.matches.packedReplay(id);
  library.transaction(() => {
    for (const _ of range(total - room.matches.recent(total).length))
      library.rooms.addMatch(
        room.record.id,
        library.matches.save({ ...match, packedReplay }),
        null,
      );
  });
}

test('the ladder rates what builds, on fresh seeds, and rests at 50 matches', async () => {
  const services = await freshServices(2);
  const house = { 'house/low.js': botSaying(1), 'house/unbuilt.ts': 'import "./missing";' };
  await addTestPack(services, { seats: { min: 3, max: 4 } }, house);
  const first = await openRoom(services, 'tally');
  const ana = first.members.join(roomCode, 'Ana').memberId;
  await handIn(first, ana, { 'bot.js': botSaying(5) });
  await eventually(() => expect(first.matches.recent(1)).toHaveLength(1));
  await first.stop();
  repeatMatch(services, first, first.matches.recent(1)[0], 48);

  const room = await Room.resume(services);
  expect(room.ladder.table().rows[0].rating).toBeGreaterThan(1700);
  await eventually(() => expect(room.ladder.table().isResting).toBe(true));
  await eventually(() => expect(services.jobs.activity().matches).toEqual([]));
  expect(room.ladder.table().rows).toMatchObject([
    { name: 'Ana', rank: 1, matches: 50 },
    { name: 'low', rank: 2, matches: 50, isHouse: true },
  ]);
  expect(room.overview().sittingOut).toMatchObject([{ name: 'unbuilt' }]);
  const seeds = room.matches.recent(3).map((id) => services.library.matches.get(id).result.seed);
  expect(new Set(seeds).size).toBe(3);

  expect(() => room.practise(ana, { opponent: 'Nobody' })).toThrow(refusal('not-found'));
  room.practise(ana, { opponent: 'LOW' });
  expect(() => room.practise(ana)).toThrow(refusal('not-now'));
  await eventually(() => expect(room.me(ana).isPractising).toBe(false));
  expect(room.me(ana).matches[0].seats.map(({ name }) => name)).toEqual(['Ana', 'low', 'low']);
  expect(room.ladder.table().rows[0].matches).toBe(50);

  await handIn(room, ana, { 'bot.js': botSaying(0) });
  await eventually(() => expect(room.ladder.table().rows[1]).toMatchObject({ version: 2 }));
  expect(room.ladder.table().rows[1].matches).toBeLessThan(50);
});

test('a game that is played alone is rated by its scores', async () => {
  const services = await freshServices(1);
  const house = { 'house/a.js': botSaying(1), 'house/b.js': botSaying(2) };
  await addTestPack(services, { seats: { min: 1, max: 1 } }, house);
  const room = await openRoom(services, 'tally');
  await eventually(() =>
    expect(room.ladder.table().rows).toMatchObject([
      { name: 'b', rank: 1 },
      { name: 'a', rank: 2 },
    ]),
  );
});

test('a broken referee or a full disk pauses the room, and blames nobody', async () => {
  const services = await freshServices(1);
  const house = { 'house/a.js': botSaying(1), 'house/b.js': botSaying(2) };
  await addTestPack(services, {}, { ...house, 'referee.js': 'throw Error("referee-secret")' });
  const room = await openRoom(services, 'tally');
  const ana = room.members.join(roomCode, 'Ana').memberId;
  await eventually(() => expect(room.overview().problem).toContain('referee-secret'));
  await room.handIns.add(ana, filesOf({ 'bot.js': botSaying(3) }));
  await expect(room.finals.start()).rejects.toThrow('hand-in from Ana');
  expect(room.me(ana).versions).toMatchObject([{ status: 'waiting', problem: null }]);
  expect(room.state().pause).toContain('Your bot is not the cause');
  expect(JSON.stringify(room.state())).not.toContain('referee-secret');
  expect(room.matches.recent(1)).toEqual([]);

  const full = Object.assign(new Error('full'), { code: 'SQLITE_FULL' });
  const save = vi.spyOn(services.library.matches, 'save').mockImplementation(() => {
    throw full;
  });
  await addTestPack(services, {}, { ...house, 'referee.js': packFiles()['referee.js'] });
  await eventually(() => expect(room.overview().problem).toContain('is full'));
  save.mockRestore();
  await eventually(() => expect(room.me(ana).currentVersion).toBe(1));
  await eventually(() => expect(room.state().pause).toBeNull());
});

test('the ladder gives way to practice, and practice waits for the show', async () => {
  const services = await freshServices(1);
  const { cores, library } = services;
  // Every ladder match with this one holds the only core until it is stopped.
  const house = { 'house/a.js': botSaying(1), 'house/stuck.js': 'setInterval(() => {}, 1e6);' };
  await addTestPack(services, { seats: { min: 2, max: 2 } }, house);
  const room = await openRoom(services, 'tally', { timeLimitMs: 3_600_000 });
  const ana = room.members.join(roomCode, 'Ana').memberId;
  await eventually(() => expect(services.jobs.activity().matches).toHaveLength(1));
  await handIn(room, ana, { 'bot.js': botSaying(5) });
  await eventually(() => expect(room.me(ana).isPractising).toBe(false));
  const finalsId = await room.finals.start({ format: 'single' });

  const busy = Promise.withResolvers<void>();
  onTestFinished(() => busy.resolve());
  await new Promise<void>((resolve) => void cores.use(() => (resolve(), busy.promise)));
  const waiting = () => [...cores['waiting'].keys()].map(({ priority }) => priority);
  room.practise(ana);
  await eventually(() => expect(waiting()).toContain('practice'));
  const show = runTournament(services, finalsId);
  await eventually(() => expect(waiting()).toContain('usual'));
  busy.resolve();
  await show;
  await eventually(() => expect(room.me(ana).isPractising).toBe(false));
  const practice = room.me(ana).matches.find(({ kind }) => kind === 'practice')!;
  expect(practice.id).toBeGreaterThan(library.shows.hiddenMatchIds()[0]);
});
