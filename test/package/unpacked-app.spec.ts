import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { expectPictures, openManual } from '../e2e/support/manual';
import { projectRoot, Ringside } from '../e2e/support/ringside';
import { run } from '../e2e/support/run';
import { expectRoomPage, expectWellPlayed } from './support';

test.skip(process.platform !== 'linux', 'The unpacked app is tested on Linux only.');

let outside: string;
let ringside: Ringside;

/** A folder of links to the system's programs, but for Node's. */
function pathWithoutNode(): string {
  const folder = join(outside, 'bin');
  mkdirSync(folder);
  for (const name of readdirSync('/usr/bin')) {
    if (!/^(node|nodejs|npm|npx)$/.test(name)) symlinkSync(`/usr/bin/${name}`, join(folder, name));
  }
  return folder;
}

function shell(script: string) {
  return run('/bin/sh', ['-c', script], { cwd: ringside.folder, env: ringside.invocation().env });
}

test.beforeAll(async () => {
  test.setTimeout(600_000);
  outside = mkdtempSync(join(tmpdir(), 'ringside-package-'));
  const output = join(outside, 'dist');
  await run('npm', ['run', 'package', '--', '--dir', `--config.directories.output=${output}`], {
    cwd: projectRoot,
  });
  const app = join(outside, 'Мои programs');
  const built = readdirSync(output).find((name) => name.endsWith('-unpacked'))!;
  renameSync(join(output, built), app);

  const links = join(outside, 'links');
  mkdirSync(links);
  symlinkSync(join(app, 'ringside'), join(links, 'ringside'));
  const PATH = [links, pathWithoutNode()].join(delimiter);
  ringside = new Ringside({ PATH }, [join(app, 'ringside-app')]);
  await expect(shell('command -v node')).rejects.toThrow();
});

test.afterAll(() => {
  rmSync(outside, { recursive: true, force: true });
  if (ringside) rmSync(ringside.folder, { recursive: true, force: true });
});

test('the packaged window plays the demo night and a replay, and starts its threads', async () => {
  test.slow();
  await ringside.launch();
  try {
    expect(await ringside.app.evaluate(({ app }) => app.getAppPath())).toContain(outside);
    await ringside.button('Run a demo night').click();
    await ringside.region('Champion').waitFor({ timeout: 0 });
    await ringside.button(/^Final/).click();
    await ringside.button('Watch match 1').click();
    await expect(ringside.region('Playback')).toBeVisible();

    // These two start threads from files inside the archive.
    await ringside.show('Settings');
    await ringside.button('Back up now').click();
    await expect(ringside.region('Backups')).toContainText('On request');
    await ringside.show('Maps');
    await ringside.button('New map').click();
    await ringside.page.getByText('Analysis', { exact: true }).click();
    await ringside.choose('Overlay', 'Pushed into a trap');
    await expect(ringside.region('Overlay')).toContainText('In danger');

    const manual = await openManual(ringside);
    await manual.getByRole('link', { name: 'The show', exact: true }).click();
    await expectPictures(manual.getByRole('main'));
  } finally {
    await ringside.app.close();
  }
  expect(ringside.pageErrors).toEqual([]);
  expectWellPlayed(await shell('ringside tournament --resume --json'));
});

test('the packaged command line plays the demo night, and exports it', async () => {
  test.slow();
  expectWellPlayed(await shell('ringside demo --json'));
  expect(await shell('ringside export night.html >&2 && head -c 200 night.html')).toContain(
    '<html',
  );
});

test('the packaged command line builds TypeScript, whose bundler lies beside the archive', async () => {
  ringside.write('typed.ts', "console.log('PASS' as string);");
  const json = await shell(
    'ringside match --game scriptbot --set rounds=2 --json typed.ts typed.ts',
  );
  expect(JSON.parse(json)).toMatchObject({ players: [{ status: 'ok' }, { status: 'ok' }] });
});

test('the packaged room serves its page from inside the archive', async () => {
  await expectRoomPage('ringside', { cwd: ringside.folder, env: ringside.invocation().env });
});
