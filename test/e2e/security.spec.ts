import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { type Ringside, test } from './support/ringside';

/** Every host that Chromium's network service looked up, connected to or asked for something. */
function hostsIn(netLog: string): string[] {
  const { events } = JSON.parse(readFileSync(netLog, 'utf8')) as {
    events: { params?: Record<string, unknown> }[];
  };
  const targets = events
    .flatMap(({ params = {} }) => [params.url, params.host, params.address])
    .filter((target) => typeof target === 'string');
  return [...new Set(targets.map((target) => target.replace(/^\w+:\/\//, '').split(/[:/]/)[0]!))];
}

/** Node's own sockets bypass Chromium, and so its log. */
function countNodeSockets({ app }: Ringside) {
  return app.evaluateHandle(() => {
    const opened = { count: 0 };
    for (const channel of ['net.client.socket', 'udp.socket']) {
      process.getBuiltinModule('diagnostics_channel').subscribe(channel, () => opened.count++);
    }
    return opened;
  });
}

async function expectConfined(page: Page, address: string, file: string) {
  const own = page.url();
  const outcome = await page.evaluate(
    async (targets) => {
      const settle = (attempt: Promise<unknown>) =>
        attempt.then(
          () => 'allowed',
          () => 'refused',
        );
      const script = document.createElement('script');
      script.textContent = 'globalThis.inlineRan = true';
      document.head.append(script);
      const results = {
        globals: ['require', 'process', 'inlineRan'].filter((name) => name in globalThis),
        newWindow: open(targets[0]),
        fetches: await Promise.all(targets.map((target) => settle(fetch(target)))),
        notifications: await Notification.requestPermission(),
        camera: (await navigator.permissions.query({ name: 'camera' })).state,
        readingClipboard: await settle(navigator.clipboard.readText()),
      };
      location.href = targets[0]!;
      return results;
    },
    [address, pathToFileURL(file).href],
  );
  expect(outcome).toEqual({
    globals: [],
    newWindow: null,
    fetches: ['refused', 'refused'],
    notifications: 'denied',
    camera: 'denied',
    readingClipboard: 'refused',
  });
  expect(await page.evaluate(() => location.href)).toBe(own);
}

test('a demo night and its show touch no network, and neither window can leave its page', async ({
  ringside,
}) => {
  test.slow();
  const visits: string[] = [];
  const server = createServer(({ url }, response) => {
    visits.push(url!);
    response.end();
  }).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const netLog = join(ringside.folder, 'net-log.json');
  await ringside.restart(`--log-net-log=${netLog}`);
  const { app, page } = ringside;
  const nodeSockets = await countNodeSockets(ringside);

  await ringside.button('Run a demo night').click();
  await ringside.region('Champion').waitFor({ timeout: 0 });
  // Typing is what would wake a spell checker.
  await ringside.chooseMenuItem('new-tournament');
  await page.getByRole('textbox').first().pressSequentially('Nigth ');
  const opened = app.waitForEvent('window');
  await page.evaluate(`ringside.call('openShow', { id: 1 })`);
  const projector = await opened;
  await projector.getByRole('region', { name: 'Stage' }).waitFor();
  expect(ringside.pageErrors).toEqual([]);

  const file = ringside.write('private.txt', 'private');
  for (const window of [page, projector]) await expectConfined(window, `http://${host}/`, file);
  expect(app.windows()).toHaveLength(2);
  // Chromium reports each refusal in the console.
  ringside.pageErrors.length = 0;

  // The session refuses too, should the page's own policy ever give way.
  const fetchIn = (partition: string, url: string) =>
    app.evaluate(
      ({ session }, request) =>
        session
          .fromPartition(request.partition)
          .fetch(request.url)
          .then(({ status }) => status, String),
      { partition, url },
    );
  expect(await fetchIn('', `http://${host}/`)).toContain('ERR_BLOCKED_BY_CLIENT');
  expect(await fetchIn('', 'ringside://app/../main/app.js')).toBe(404);
  expect(await nodeSockets.jsonValue()).toEqual({ count: 0 });

  // An attempt from an unfiltered session shows that the log notices one, and that it gets nowhere.
  expect(await fetchIn('control', `http://${host}/control`)).toContain('ERR_NAME_NOT_RESOLVED');
  await ringside.restart();
  server.close();
  expect(visits).toEqual([]);
  expect(hostsIn(netLog)).toEqual(['127.0.0.1']);
});

test('the main process answers only its own page, and only valid requests', async ({
  ringside,
}) => {
  const { app, page } = ringside;
  const refused = { ok: false, message: 'This window is not allowed to make that request.' };
  expect(await page.evaluate(`ringside.call('constructor')`)).toMatchObject(refused);
  expect(await page.evaluate(`ringside.call('getMatch', { id: '1' })`)).toMatchObject({
    ok: false,
    message: expect.stringContaining('expected number'),
  });

  const strangersAnswer = await app.evaluate(async ({ app: electron, BrowserWindow }) => {
    const preload = `${electron.getAppPath()}/out/preload/preload.cjs`;
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL('data:text/html,');
    return stranger.webContents.executeJavaScript(`ringside.call('about')`) as Promise<unknown>;
  });
  expect(strangersAnswer).toMatchObject(refused);
});
