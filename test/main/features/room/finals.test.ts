import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Bracket } from '@shared/tournament/bracket';
import { orderMatch, playQuickMatch } from '@main/features/matches/quick-match';
import { Director } from '@main/features/show/director';
import { runTournament } from '@main/features/tournaments/run-tournament';
import { addTestPack, botSaying } from '../../../support/packs';
import { eventually, filesOf, handIn, openRoom, refusal, roomCode } from '../../../support/room';
import { freshServices } from '../../../support/services';

/** Passes a trial, and crashes in the last turn of a whole match. */
const talkative = (name: string, number: number) => ({
  'bot.js': `require('node:readline').createInterface({ input: process.stdin }).on('line', (turn) => {
    console.error('secret of ${name}');
    if (turn === '4') process.exit(1);
    console.log(${number});
  });`,
});

test('the finals are seeded by the ladder, and follow the projector', async () => {
  const services = await freshServices(2);
  const { library } = services;
  await addTestPack(services, { seats: { min: 2, max: 2 } });
  const room = await openRoom(services, 'tally', { settings: { turns: 5 } });
  const [ana, bo] = ['Ana', 'Bo'].map((name) => room.members.join(roomCode, name).memberId);
  const seen = async (id: number, by: number | null) =>
    new Set(JSON.stringify(await room.matches.replay(id, by)).match(/secret of \w+/g));
  await handIn(room, ana, talkative('Ana', 1));
  await handIn(room, bo, talkative('Bo', 2));
  await eventually(() => expect(room.matches.recent(1)).toHaveLength(1));
  const [played] = room.matches.recent(1);
  expect(await seen(played, ana)).toEqual(new Set(['secret of Ana']));
  expect(await seen(played, null)).toEqual(new Set());

  const versionIds = room.overview().people.map(({ current }) => current!.versionId);
  const terms = { ...room.record, seed: null, mapVersionId: null, versionIds };
  const outside = await playQuickMatch(services, orderMatch(library, terms));
  await expect(room.matches.replay(outside, ana)).rejects.toThrow(refusal('not-found'));

  await room.handIns.add(bo, filesOf({ 'bot.js': botSaying(1).slice(0, 20) + '(' }));
  const [id, again] = await Promise.all([room.finals.start(), room.finals.start()]);
  expect([again, room.state().phase, room.me(bo).versions[0].status]).toEqual([
    id,
    'finals',
    'failed',
  ]);
  expect(room.finals.revealed()!.plan.entrants).toMatchObject([
    { name: 'Bo', versionId: versionIds[1] },
    { name: 'Ana', versionId: versionIds[0] },
  ]);

  const before = room.finals.revealed();
  await runTournament(services, id);
  const [final] = library.withHidden.tournaments.get(id).log.filter((one) => one.type === 'result');
  expect(library.tournaments.get(id).matchCount).toBe(0);
  // The organiser looks ahead in the window.
  library.shows.setUnderWay(id, false);
  const director = new Director(library, id, { onView() {}, onWaiting() {} });
  const listed = () => room.me(ana).matches.filter(({ kind }) => kind === 'finals');
  while (director.view.scene.kind !== 'result') {
    expect(room.finals.revealed()).toBe(before);
    expect(listed()).toEqual([]);
    await expect(room.matches.replay(final.matchId, ana)).rejects.toThrow(refusal('not-found'));
    director.direct('next');
  }
  const { plan, log } = room.finals.revealed()!;
  expect(new Bracket(plan, log).playedCount).toBe(1);
  expect([final, log].map((told) => JSON.stringify(told).includes('secret'))).toEqual([
    true,
    false,
  ]);
  expect(listed()).toMatchObject([{ id: final.matchId, version: 1 }]);
  expect(await seen(final.matchId, bo)).toEqual(new Set(['secret of Bo']));
  await expect(room.finals.page()).rejects.toThrow(refusal('not-found'));

  while (!director.isOver) director.direct('next');
  expect(room.state().phase).toBe('over');
  const [, packed] = /application\/gzip" id="[^"]*">([^<]*)/.exec(
    String(await room.finals.page()),
  )!;
  const replay = String(gunzipSync(Buffer.from(packed, 'base64')));
  expect(replay).toContain('"Ana"');
  expect(replay).not.toMatch(/secret|"input"/);
});
