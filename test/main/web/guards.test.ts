import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { range } from '@shared/collections';
import { limits, megabyte } from '@shared/limits';
import { roomLimits } from '@shared/room/limits';
import { botSaying } from '../../support/packs';
import { formOf, RoomClient } from '../../support/room-client';
import { zipOf } from '../../support/zip';
import { rawRequest, refusal, servedRoom } from './served-room';

const served = servedRoom();
const { code } = served;
const bot = { 'bot.js': botSaying(3) };
const hostLine = (url = served.url) => `Host: ${new URL(url).host}`;

describe('requests', () => {
  test('a room listens only once it is served, and only on its own address', () => {
    const port = Number(new URL(served.url).port);
    expect(served.listening).toEqual({
      beforeServing: [],
      afterServing: [{ address: '127.0.0.1', family: 'IPv4', port }],
    });
  });

  test('every route but the first needs a token', async () => {
    const read = ['room', 'guide', 'me', 'ladder', 'finals', 'night', 'events', 'matches/1'];
    for (const client of [new RoomClient(served.url), new RoomClient(served.url, 'f00d')]) {
      for (const path of [...read, 'versions/1', 'freeze'])
        expect(await client.send(`/api/${path}`), path).toEqual(refusal(401));
      for (const path of ['bots', 'practice', 'current'])
        expect(await client.post(`/api/${path}`), path).toEqual(refusal(401));
      expect(await client.send('/%61pi/me')).toEqual(refusal(401));
    }
  });

  test('a foreign Host or Origin is refused, for the page too', async () => {
    const { host, port } = new URL(served.url);
    const ask = (...headers: string[]) =>
      rawRequest(served.url, ['GET /api/me HTTP/1.1', ...headers]).answer();
    for (const name of [`club.example:${port}`, `${host}.club.example`, '127.0.0.1:1', `a@${host}`])
      expect(await ask(`Host: ${name}`), name).toEqual(refusal(403));
    expect(await ask()).toEqual(refusal(403));
    for (const origin of ['http://club.example', 'null', '', `https://${host}`, 'http://127.0.0.1'])
      expect(await ask(hostLine(), `Origin: ${origin}`), origin).toEqual(refusal(403));
    const page = rawRequest(served.url, ['GET / HTTP/1.1', 'Host: club.example']);
    expect(await page.answer()).toEqual(refusal(403));

    expect(await ask(hostLine(), `Origin: ${served.url}`)).toEqual(refusal(401));
    expect(await ask(`Host: localhost:${port}`)).toEqual(refusal(401));
  });

  test('what cannot be read is refused in a sentence', async () => {
    const person = await served.join('Clumsy');
    const join = (body: string, type = 'application/json') =>
      person.send('/api/join', { method: 'POST', body, headers: { 'content-type': type } });
    for (const body of ['', '{', '[]', 'null', '{"code": {}}', '{"__proto__": {}}'])
      expect(await join(body), body).toEqual(refusal(400));
    expect(await join('code=1', 'application/x-www-form-urlencoded')).toEqual(refusal(415, 'JSON'));
    expect(await join(`"${'x'.repeat(20_000)}"`)).toEqual(refusal(413));
    expect(await person.post('/api/current', { version: 'last' })).toEqual(refusal(400, 'version'));
    for (const id of ['0', '-1', '1.0', '1e0', 'x', '%zz', '9'.repeat(30), '9'.repeat(300)])
      expect(await person.send(`/api/matches/${id}`), id).toEqual(refusal(404));
    for (const path of ['/api/freeze', '/nothing', '/..%2f..%2fpackage.json'])
      expect(await person.send(path), path).toEqual(refusal(404));
    expect(await person.send('/api/me', { method: 'DELETE' })).toEqual(refusal(404));
    expect(await rawRequest(served.url, ['hello']).answer()).toEqual(refusal(400));
    const long = rawRequest(served.url, ['GET / HTTP/1.1', `Cookie: ${'x'.repeat(20_000)}`]);
    expect(await long.answer()).toEqual(refusal(431));
  });

  test('a failure of Ringside’s own is told to the organiser, and not to the entrant', async () => {
    const person = await served.join('Unlucky');
    const failure = new Error(`EIO: ${served.services.library.folder}`);
    const guide = vi.spyOn(served.room, 'guide').mockRejectedValue(failure);
    const answer = await person.send('/api/guide');
    guide.mockRestore();
    expect(answer).toEqual(refusal(500, 'tell the organiser'));
    expect(answer.body.error).not.toContain('EIO');
    expect(served.failures.splice(0)).toEqual([failure]);
  });
});

describe('joining', () => {
  const join = (name: string, given = code, url = served.url) =>
    new RoomClient(url).post('/api/join', { code: given, name });

  test('a name is up to 40 characters, in any case, and not a house bot’s', async () => {
    expect(await join('Émile')).toEqual({ status: 200, body: { token: expect.any(String) } });
    for (const name of ['éMILE', ' Émile ', 'HIGH']) expect(await join(name)).toEqual(refusal(409));
    expect(await join('Émile', 'SHUT')).toEqual(refusal(403, 'code'));
    expect((await join('🦊'.repeat(40))).status).toBe(200);
    expect(await join('x'.repeat(41))).toEqual(refusal(400, '40'));
    expect(await join(' ')).toEqual(refusal(400, 'name'));
  });

  test('people who share an address can all join at once, but not under one name', async () => {
    const answers = await Promise.all(range(30).map((index) => join(`Crowd ${index % 25}`)));
    const count = (wanted: number) => answers.filter(({ status }) => status === wanted).length;
    expect([count(200), count(409)]).toEqual([25, 5]);
  });

  test('an address gets 10 wrong codes a minute, and right ones do not count', async () => {
    const url = await served.listenAgain();
    for (const index of range(11))
      expect((await join(`Twin ${index}`, code, url)).status).toBe(200);
    const guesses = await Promise.all(range(15).map((guess) => join('Eve', `${guess}`, url)));
    expect(guesses.filter(({ status }) => status === 403)).toHaveLength(10);
    expect(guesses.filter(({ status }) => status === 429)).toHaveLength(5);
    expect(await join('Eve', code, url)).toEqual(refusal(429, 'Try again in'));

    const body = JSON.stringify({ code, name: 'Neighbour' });
    const head = ['POST /api/join HTTP/1.1', hostLine(url), 'Content-Type: application/json'];
    const joinFrom = (address: string) => {
      const lines = [...head, 'X-Forwarded-For: 127.0.0.9', `Content-Length: ${body.length}`];
      const { socket, answer } = rawRequest(url, lines, address);
      socket.write(body);
      return answer();
    };
    // Only Linux has a second loopback address.
    const addresses = process.platform === 'linux' ? ['127.0.0.1', '127.0.0.2'] : ['127.0.0.1'];
    const answers = await Promise.all(addresses.map(joinFrom));
    expect(answers.map(({ status }) => status)).toEqual([429, 200].slice(0, addresses.length));

    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
    const later = await join('Eve', code, url);
    clock.mockRestore();
    expect(later.status).toBe(200);
  });

  test('a person has eight streams of events, and the oldest gives way', async () => {
    const person = await served.join('Tabs');
    const leave = new AbortController();
    const pages = range(9).map(() => person.events(leave.signal));
    for (const page of pages) await page.next();
    await Array.fromAsync(pages[0]);
    expect(served.room.members.isConnected(served.idOf(person))).toBe(true);
    leave.abort();
    while (served.room.members.isConnected(served.idOf(person))) await sleep(10);
  });
});

describe('handing in', () => {
  const part = (name: string) =>
    `--cut\r\nContent-Disposition: form-data; name="file"; filename="${name}"\r\n\r\n`;
  const whole = `${part('bot.js')}${botSaying(1)}\r\n--cut--\r\n`;
  const formType = 'multipart/form-data; boundary=cut';

  /** Sends the first bytes of `whole` once the room is reading, and stops. */
  async function begin({ token, url }: RoomClient, length = whole.length) {
    const request = rawRequest(url, [
      'POST /api/bots HTTP/1.1',
      hostLine(url),
      `Authorization: Bearer ${token}`,
      `Content-Type: ${formType}`,
      `Content-Length: ${length}`,
      'Expect: 100-continue',
    ]);
    await once(request.socket, 'data');
    request.socket.write(whole.slice(0, 90));
    const finish = () => (request.socket.write(whole.slice(90)), request.answer());
    return { ...request, finish };
  }

  test('5 MB is taken, and more is not, however it is sent', async () => {
    const person = await served.join('Heavy');
    const spare = roomLimits.handInBytes - bot['bot.js'].length;
    const sized = (extra: number) => ({ ...bot, 'table.bin': new Uint8Array(spare + extra) });
    expect(await person.handIn(sized(1))).toEqual(refusal(413, '5 MB'));
    expect(await person.handIn(sized(5 * megabyte))).toEqual(refusal(413, '5 MB'));
    expect(await (await begin(person, 1000 * megabyte)).answer()).toEqual(refusal(413, '5 MB'));

    const halves = { ...bot, one: new Uint8Array(4 * megabyte), two: new Uint8Array(4 * megabyte) };
    const { body, headers } = new Response(formOf(halves));
    const chunked = { method: 'POST', body, headers: Object.fromEntries(headers), duplex: 'half' };
    expect(await person.send('/api/bots', chunked)).toEqual(refusal(413, '5 MB'));
    expect(await person.handIn(sized(0))).toEqual({ status: 202, body: { version: 1 } });
  });

  test('the usual limits hold once it is unpacked', async () => {
    const person = await served.join('Packer');
    const zip = await zipOf({ ...bot, 'table.bin': new Uint8Array(limits.entryBytes) });
    expect(await person.handIn({ 'bot.zip': zip })).toEqual(refusal(413, '50 MB'));
    const many = Object.fromEntries(range(limits.entryFiles + 1).map((n) => [`${n}.js`, '']));
    expect(await person.handIn(many)).toEqual(refusal(413, 'files'));
  });

  test('what holds no source, or climbs out of its folder, is not stored', async () => {
    const person = await served.join('Empty');
    const send = (body: string, type: string) =>
      person.send('/api/bots', { method: 'POST', body, headers: { 'content-type': type } });
    expect(await person.handIn({})).toEqual(refusal(422, '"file"'));
    expect(await person.post('/api/bots', bot)).toEqual(refusal(422, '"file"'));
    expect(await send(whole.replace('"file"', '"bot"'), formType)).toEqual(refusal(422, '"file"'));
    expect(await person.handIn({ 'notes.txt': 'Soon.' })).toEqual(refusal(422));
    expect(await person.handIn({ 'bot.zip': 'PK' })).toEqual(refusal(422, 'zip'));
    for (const path of ['../bot.js', 'a/../../bot.js', '..\\bot.js'])
      expect(await person.handIn({ [path]: botSaying(1) }), path).toEqual(refusal(422));
    expect(await send(whole.slice(0, -12), formType)).toEqual(refusal(400, 'cut short'));
    expect(await send(whole, 'multipart/form-data')).toEqual(refusal(400));
    expect((await person.me()).versions).toEqual([]);
  });

  test('a person gets 12 a minute, a newer one replaces one that waits, and others are not held up', async () => {
    const [eager, other] = [await served.join('Eager'), await served.join('Patient')];
    const answers = await Promise.all(range(13).map((n) => eager.handIn({ 'a.js': botSaying(n) })));
    expect(answers.filter(({ status }) => status !== 202)).toEqual([refusal(429, '12 hand-ins')]);
    const again = await eager.fetch('/api/bots', { method: 'POST', body: formOf(bot) });
    expect(Number(again.headers.get('retry-after'))).toBeGreaterThan(0);
    const { versions } = await eager.me();
    expect(versions.map(({ version }) => version)).toEqual(range(12).map((n) => 12 - n));
    expect(versions.filter(({ status }) => status === 'waiting').length).toBeLessThanOrEqual(2);
    expect(await other.tryOut(bot)).toMatchObject({ version: 1, status: 'ready' });

    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
    const later = await eager.handIn(bot).finally(() => clock.mockRestore());
    expect(later).toEqual({ status: 202, body: { version: 13 } });
  });

  test('a slow upload holds nobody up, and an abandoned one leaves nothing', async () => {
    const person = await served.join('Slow');
    const [slow, abandoned] = [await begin(person), await begin(person)];
    expect((await person.handIn(bot)).body).toEqual({ version: 1 });
    abandoned.socket.destroy();
    expect(await slow.finish()).toEqual({ status: 202, body: { version: 2 } });
    expect((await person.me()).versions).toHaveLength(2);
  });

  test('a request that never ends is ended', async () => {
    const url = await served.listenAgain({ requestMs: 500 });
    const person = new RoomClient(url, (await served.join('Stalled')).token);
    const { socket, answer } = await begin(person, megabyte);
    const trickle = setInterval(() => socket.write('/'), 50);
    expect(await answer().finally(() => clearInterval(trickle))).toEqual(refusal(408));
    expect((await person.me()).versions).toEqual([]);
  });

  test('an upload is refused if the room freezes, or its token is taken back, before it ends', async () => {
    const person = await served.join('Late');
    const [late, lost] = [await begin(person), await begin(person)];
    served.room.freeze();
    expect(await late.finish()).toEqual(refusal(409, 'closed'));
    served.room.reopen();
    const token = served.room.members.replaceToken(served.idOf(person));
    expect(await lost.finish()).toEqual(refusal(401));
    expect((await new RoomClient(served.url, token).me()).versions).toEqual([]);
  });
});

test('the room holds 500 people', async () => {
  const { room, services } = served;
  services.library.transaction(() => {
    for (const index of range(roomLimits.people - 1 - room.state().peopleCount))
      room.members.join(code, `Guest ${index}`);
  });
  await served.join('Last');
  const extra = await new RoomClient(served.url).post('/api/join', { code, name: 'Extra' });
  expect(extra).toEqual(refusal(409, '500 people'));
});
