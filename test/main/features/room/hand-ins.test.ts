import { expect, onTestFinished, test, vi } from 'vitest';
import { limits } from '@shared/limits';
import { Playback } from '@shared/replay/playback';
import { makeVersionCurrent } from '@main/features/entries/change-version';
import { Room } from '@main/features/room/room';
import { TrialQueue } from '@main/features/trials/trial-queue';
import type { Services } from '@main/services';
import { addTestPack, botSaying } from '../../../support/packs';
import { eventually, filesOf, handIn, openRoom, refusal, roomCode } from '../../../support/room';
import { freshServices, guardedServices } from '../../../support/services';
import { zipOf } from '../../../support/zip';

const working = (number: number) => ({ 'bot.js': botSaying(number) });

/** Ana is alone, so the ladder has nobody to play. */
async function anaInRoom(services: Services) {
  services.library.trials.approvePack((await addTestPack(services)).pack!.hash);
  const room = await openRoom(services, 'tally');
  return { room, ana: room.members.join(roomCode, 'Ana').memberId };
}

const statuses = (room: Room, id: number) => room.me(id).versions.map(({ status }) => status);
const settled = (room: Room, id: number) =>
  eventually(() => {
    expect(statuses(room, id)).not.toContain('waiting');
    expect(room.me(id).isPractising).toBe(false);
  });

test('a version that fails never replaces one that works, and one can go back', async () => {
  const services = await freshServices(2);
  const { room, ana } = await anaInRoom(services);
  const current = () => room.me(ana).currentVersion;
  expect(() => room.practise(ana)).toThrow(refusal('not-now'));
  await handIn(room, ana, working(1));
  expect(await handIn(room, ana, working(1))).toMatchObject({ version: 2, status: 'ready' });

  const folder = JSON.stringify(services.library.folder);
  const broken = await handIn(room, ana, { 'bot.js': `throw Error(${folder} + '/a/oops');` });
  expect(broken.problem).toMatch(/bot\.js:1[^]*Error: …\/oops/);
  expect(broken.problem).not.toContain(services.library.folder);
  expect([current(), room.overview().people[0].failuresInARow]).toEqual([2, 1]);
  expect(services.library.entries.list()[0].current.number).toBe(2);
  expect(() => room.handIns.goBack(ana, 3)).toThrow(refusal('not-now'));

  await room.handIns.add(ana, filesOf(working(4)));
  room.handIns.goBack(ana, 1);
  await settled(room, ana);
  expect([current(), statuses(room, ana)[0]]).toEqual([1, 'ready']);
  expect(room.ladder.table().rows).toMatchObject([{ name: 'Ana', version: 1, matches: 0 }]);
  const [practice] = room.me(ana).matches;
  expect(practice).toMatchObject({ kind: 'practice', version: 4, seats: [{ score: 12 }] });
  expect(new Playback(await room.matches.replay(practice.id, ana)).lastFrame).toBe(3);

  const { library } = services;
  const { entries } = library;
  const [fourth, third, second, first] = entries.versionsOf(entries.list()[0].id);
  expect(entries.list()[0].current).toEqual(first);
  expect(() => makeVersionCurrent(library, third.id)).toThrow('has not passed a trial');
  makeVersionCurrent(library, second.id);
  await eventually(() => expect(room.ladder.table().rows).toMatchObject([{ version: 2 }]));
  expect(current()).toBe(2);

  await room.close();
  expect(entries.list()[0]).toMatchObject({ current: second, versionCount: fourth.number });
});

test('files, a folder and a zip are read as an import reads them', async () => {
  const { room, ana } = await anaInRoom(await freshServices(1));
  const add = (texts: Parameters<typeof filesOf>[0]) => room.handIns.add(ana, filesOf(texts));
  const project = { 'my bot/main.js': botSaying(1), 'my bot/lib/a.txt': 'a', 'my bot/.git/x': '' };
  for (const upload of [project, { 'bot.zip': await zipOf(project) }]) {
    const { mainFile, files } = room.handIns.source(ana, await add(upload));
    expect([mainFile, files.map(({ path }) => path)]).toEqual([
      'main.js',
      ['lib/a.txt', 'main.js'],
    ]);
  }
  for (const upload of [{}, { 'notes.pdf': 'x' }, { 'bot.zip': 'x' }, { '../bot.js': 'x' }])
    await expect(add(upload as never)).rejects.toThrow(refusal('no-source'));
  const huge = await zipOf({ 'bot.js': Buffer.alloc(limits.entryBytes + 1) });
  await expect(add({ 'bot.zip': huge })).rejects.toThrow(refusal('too-large'));

  const helperFirst = { 'main.js': 'process.exit(1)', 'player.js': botSaying(1) };
  const chosen = await handIn(room, ana, helperFirst);
  expect(chosen).toMatchObject({ version: 3, status: 'ready', mainFile: 'player.js' });
});

test('a newer hand-in replaces one that waits, and a restart loses none', async () => {
  const services = await freshServices(1);
  const { room, ana } = await anaInRoom(services);
  const busy = Promise.withResolvers<void>();
  onTestFinished(() => busy.resolve());
  void services.cores.use(() => busy.promise);
  for (const number of [1, 2, 3]) await room.handIns.add(ana, filesOf(working(number)));
  expect(statuses(room, ana)).toEqual(['waiting', 'failed', 'waiting']);
  expect(room.me(ana).versions[1]).toMatchObject({
    isReplaced: true,
    problem: expect.stringContaining('newer one'),
  });
  expect(room.handIns.queue().map(({ stage }) => stage)).toEqual(['being-tried', 'waiting']);
  room.setAddress('127.0.0.1', 4321);
  room.freeze();
  await expect(room.handIns.add(ana, filesOf(working(4)))).rejects.toThrow(refusal('frozen'));

  const stopping = room.stop();
  busy.resolve();
  await stopping;
  await new TrialQueue(services).wake();
  expect(services.library.trials.states().map(({ outcome }) => outcome)).not.toContain('ready');

  const resumed = await Room.resume(services);
  expect(resumed.record).toMatchObject({ port: 4321, code: roomCode, isFrozen: true });
  await settled(resumed, ana);
  expect(statuses(resumed, ana)).toEqual(['ready', 'failed', 'ready']);
  expect(resumed.me(ana)).toMatchObject({ currentVersion: 3 });
  expect(resumed.me(ana).matches[0]).toMatchObject({ kind: 'practice', version: 3 });
});

test('a first replay does not wait behind those who handed in later', async () => {
  const { room, ana } = await anaInRoom(await freshServices(1));
  const bo = room.members.join(roomCode, 'Bo').memberId;
  await room.handIns.add(ana, filesOf(working(1)));
  await handIn(room, bo, working(2));
  expect(room.me(ana).matches.map(({ kind }) => kind)).toContain('practice');
});

test('with no sandbox, nothing runs until the organiser approves it', async () => {
  const services = await guardedServices(1);
  vi.spyOn(services.sandboxes, 'weakness').mockResolvedValue('There is no sandbox.');
  await addTestPack(services);
  await expect(openRoom(services, 'tally')).rejects.toThrow('approved this version');
  const { room, ana } = await anaInRoom(services);
  const build = vi.spyOn(services.builder, 'buildFiles');
  await handIn(room, ana, working(1));
  await handIn(room, ana, working(2));
  expect(statuses(room, ana)).toEqual(['needs-approval', 'failed']);
  await expect(room.finals.start()).rejects.toThrow('hand-in from Ana');
  room.reopen();

  room.handIns.reject(room.handIns.queue()[0].versionId, 'Too rude.');
  expect(room.me(ana).versions[0].problem).toMatch(/did not accept.*\nToo rude/);
  await handIn(room, ana, working(3));
  expect(build).not.toHaveBeenCalled();
  room.handIns.approve(room.handIns.queue().map(({ versionId }) => versionId));
  await settled(room, ana);
  expect(statuses(room, ana)).toEqual(['ready', 'failed', 'failed']);

  // An approval covers one version, and the next is held against it.
  const approvedId = room.overview().people[0].current!.versionId;
  await handIn(room, ana, working(4));
  expect(room.handIns.queue()).toMatchObject([
    { version: 4, stage: 'needs-approval', earlierVersionId: approvedId },
  ]);
});

test('the deadline freezes the room, and a later one opens it again', async () => {
  const { room, ana } = await anaInRoom(await freshServices(1));
  const deadline = Date.now() + 60_000;
  room.setDeadline(deadline);
  expect(room.state().phase).toBe('open');
  const now = vi.spyOn(Date, 'now').mockReturnValue(deadline);
  onTestFinished(() => now.mockRestore());
  await expect(room.handIns.add(ana, filesOf(working(1)))).rejects.toThrow(refusal('frozen'));
  expect(() => room.handIns.goBack(ana, 1)).toThrow(refusal('frozen'));
  room.setDeadline(deadline + 1);
  expect(room.state().phase).toBe('open');
  now.mockReturnValue(deadline + 1);
  room.reopen();
  await expect(room.finals.start()).rejects.toThrow('Nobody has handed in');
  expect(room.state()).toMatchObject({ phase: 'open', deadline: null });
});
