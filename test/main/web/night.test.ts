import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Playback } from '@shared/replay/playback';
import { parseReplay } from '@shared/replay/replay';
import type { PageTopic } from '@shared/room/api';
import { Director } from '@main/features/show/director';
import { runTournament } from '@main/features/tournaments/run-tournament';
import { botSaying } from '../../support/packs';
import { RoomClient } from '../../support/room-client';
import { playHouseBots } from '../../support/services';
import { refusal, servedRoom } from './served-room';

// These are the steps of one night, in order.
const served = servedRoom();
const markup = '<img src=x onerror=alert(1)>';
let ada: RoomClient;
let bob: RoomClient;

async function hearOf(topic: PageTopic, client: RoomClient, cause: () => unknown) {
  const events = client.events();
  await events.next();
  await cause();
  for await (const { topics } of events) if (topics.includes(topic)) return;
  throw new Error('The stream ended.');
}

test('a token is stored only as a hash', async () => {
  [ada, bob] = [await served.join('Ada'), await served.join(markup)];
  expect(await bob.me()).toMatchObject({ name: markup, versions: [], matches: [] });
  const { folder } = served.services.library;
  const files = readdirSync(folder).filter((name) => name.startsWith('library.sqlite'));
  const stored = Buffer.concat(files.map((name) => readFileSync(join(folder, name))));
  expect([stored.includes(markup), stored.includes(bob.token)]).toEqual([true, false]);
});

test('a folder keeps its paths, and a version that fails replaces none that works', async () => {
  const folder = {
    'mine/bot.js': `require('./lib/é.js');\n${botSaying(5)}`,
    'mine/lib/é.js': "console.error('ada-log');",
  };
  await hearOf('me', ada, () => ada.tryOut(folder));
  const { files } = await ada.get('/api/versions/1');
  expect(files).toMatchObject([{ path: 'bot.js' }, { path: 'lib/é.js' }]);
  expect(await bob.send('/api/versions/1')).toEqual(refusal(404));

  const broken = await ada.tryOut({ 'bot.js': "throw new Error('ada-problem');" });
  expect(broken).toMatchObject({ version: 2, status: 'failed' });
  expect(broken.problem).toContain('ada-problem');
  expect(broken.problem).not.toMatch(/(^|[\s(])\/\w/);
  expect(await ada.post('/api/current', { version: 2 })).toEqual(refusal(409));
  expect(await ada.post('/api/current', { version: 1 })).toEqual({ status: 200, body: {} });
  expect((await ada.me()).currentVersion).toBe(1);
});

test('a replay holds everyone’s replies, and only the reader’s own log and input', async () => {
  await bob.tryOut({ 'bot.js': `console.error('bob-log');\n${botSaying(4)}` });
  await ada.until(({ isPractising }) => !isPractising);
  expect(await ada.post('/api/practice', { opponent: 'Nobody' })).toEqual(refusal(404));
  expect((await ada.post('/api/practice', { opponent: markup })).status).toBe(202);
  const { id } = await ada.until(({ matches }) =>
    matches.find(({ kind, seats }) => kind === 'practice' && seats[1].name === markup),
  );

  const secretsSeenBy = async (client: RoomClient) => {
    const response = await client.fetch(`/api/matches/${id}`);
    expect(response.headers.get('content-encoding')).toBe('gzip');
    const text = await response.text();
    const { result } = new Playback(parseReplay(JSON.parse(text))).replay;
    expect(result.players.map(({ score }) => score)).toEqual([15, 12]);
    return [...new Set(text.match(/\w+-log|told-\d|readline/g))].toSorted();
  };
  expect(await secretsSeenBy(ada)).toEqual(['ada-log', 'told-0']);
  expect(await secretsSeenBy(bob)).toEqual(['bob-log', 'told-1']);
  expect(await secretsSeenBy(await served.join('Onlooker'))).toEqual([]);
  const plain = await ada.fetch(`/api/matches/${id}`, { headers: { 'accept-encoding': 'br' } });
  expect(plain.headers.get('content-encoding')).toBeNull();
});

test('the ladder has people and house bots, and the rest of the library is out of reach', async () => {
  await ada.until(({ matches }) => matches.some(({ kind }) => kind === 'ladder'));
  const { rows } = await bob.get('/api/ladder');
  expect(rows.map(({ name }) => name).toSorted()).toEqual([markup, 'Ada', 'high', 'low']);
  expect(rows[0]).toMatchObject({
    rank: 1,
    rating: expect.any(Number),
    matches: expect.any(Number),
  });

  const { library } = served.services;
  const { result } = await playHouseBots(served.services, 'tally', ['high', 'low'], { seed: '77' });
  let id = 1;
  while (library.matches.get(id).result.seed !== result.seed) id++;
  expect(await ada.send(`/api/matches/${id}`)).toEqual(refusal(404));
});

test('the finals are served only as far as the show has revealed them', async () => {
  const { room, services } = served;
  const { library } = services;
  await hearOf('room', bob, () => room.freeze());
  expect(await ada.handIn({ 'bot.js': botSaying(9) })).toEqual(refusal(409, 'closed'));
  expect(await ada.get('/api/finals')).toBeNull();

  const id = await room.finals.start({ format: 'single' });
  await runTournament(services, id);
  const hidden = library.shows.hiddenMatchIds();
  expect(hidden).not.toEqual([]);
  const statuses = () =>
    Promise.all(hidden.map(async (match) => (await ada.send(`/api/matches/${match}`)).status));
  const listed = async () => (await ada.me()).matches.filter(({ kind }) => kind === 'finals');
  expect(await statuses()).toEqual(hidden.map(() => 404));
  expect(await listed()).toEqual([]);
  expect(JSON.stringify(await ada.get('/api/finals'))).not.toContain('"result"');
  expect(await ada.send('/api/night')).toEqual(refusal(404));

  await hearOf('finals', bob, () => {
    const director = new Director(library, id, { onView() {}, onWaiting() {} });
    while (!director.isOver) director.direct('next');
  });
  expect(await statuses()).toEqual(hidden.map(() => 200));
  expect(await listed()).toHaveLength(hidden.length);
  const night = await ada.fetch('/api/night');
  expect(night.headers.get('content-disposition')).toMatch(/^attachment/);
  const page = await night.text();
  expect([page.includes('Ada'), page.includes(markup)]).toEqual([true, false]);
});

test('a new link, or removal, ends the old token and its events', async () => {
  const { members } = served.room;
  const pages = [ada.events(), bob.events()];
  for (const page of pages) await page.next();
  const renewed = new RoomClient(served.url, members.replaceToken(served.idOf(ada)));
  members.remove(served.idOf(bob));
  for (const client of [ada, bob]) expect(await client.send('/api/me')).toEqual(refusal(401));
  for (const page of pages) await Array.fromAsync(page);
  expect((await renewed.me()).versions).toHaveLength(2);
});
