import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { idler } from './support/bots';
import { holdable, holdBots, patientMs } from './support/hold-bots';
import { projectRoot, type Ringside, test } from './support/ringside';
import { run } from './support/run';

test('a tournament in the terminal appears in the window, which follows it', async ({
  ringside,
}) => {
  await ringside.addBots({ 'sleepy.js': holdable });
  await ringside.show('Tournaments');
  const letGo = await holdBots(ringside);
  const bots = [join(ringside.folder, 'sleepy.js'), ringside.write('steady.js', idler)];
  const terms = ['--game', 'scriptbot', '--format', 'series', '--set', 'rounds=1', '--jobs', '1'];
  terms.push('--time-limit', String(patientMs));
  const cli = join(projectRoot, 'out/main/cli.js');
  const terminal = run(
    process.env.RINGSIDE_ELECTRON,
    [cli, 'tournament', ...terms, '--name', 'From afar', '--json', ...bots],
    {
      env: { ...ringside.invocation().env, ELECTRON_RUN_AS_NODE: '1' },
    },
  );
  await ringside.card('From afar').getByText('From afar').click();
  await expect(ringside.region('Progress')).toContainText(
    'This tournament is running in a terminal',
  );
  await letGo();
  const { standings } = JSON.parse(await terminal);
  await expect(ringside.region('Champion')).toContainText(standings[0].name);
});

/** Runs SQL on the window's own connection, when that is next polled. A page cap holds only there. */
function runInLibrary({ app }: Ringside, sql: string) {
  return app.evaluate(({ app: electron }, script) => {
    const load = process.getBuiltinModule('module').createRequire(`${electron.getAppPath()}/`);
    const { prototype } = load('better-sqlite3');
    const { pragma } = prototype;
    return new Promise<void>((done) => {
      prototype.pragma = function (text, options) {
        if (text === 'data_version') {
          prototype.pragma = pragma;
          this.exec(script);
          done();
        }
        return pragma.call(this, text, options);
      };
    });
  }, sql);
}

test('when the library is full, the window says so, and a tournament waits and then goes on', async ({
  ringside,
}) => {
  const fillAt = (table: string) =>
    runInLibrary(
      ringside,
      `CREATE TEMP TRIGGER ballast_${table} AFTER INSERT ON main.${table}
       BEGIN INSERT INTO preferences VALUES (random(), hex(zeroblob(100000))); END;
       PRAGMA max_page_count = 1`,
    );
  await ringside.addBots({ 'first.js': idler, 'second.js': idler });
  await ringside.chooseMenuItem('new-tournament');
  await ringside.page.getByLabel('Rounds').fill('1');

  await fillAt('tournaments');
  await ringside.button('Start tournament').click();
  await expect(ringside.page.getByText(/is full.*Then try again/)).toBeVisible();

  await fillAt('matches');
  await runInLibrary(ringside, 'DROP TRIGGER ballast_tournaments');
  await ringside.button('Start tournament').click();
  const notice = ringside.page.getByText('Paused, because nothing can be saved');
  await expect(notice.first()).toBeVisible();
  await expect(ringside.region('Progress')).toContainText(/Waiting for the disk.*is full/);
  await runInLibrary(ringside, 'PRAGMA max_page_count = 1000000');
  await expect(ringside.region('Champion')).toContainText('first');
  await expect(notice).toBeHidden();
});

test('a backup made in Settings is restored there, and offered when the library is damaged', async ({
  ringside,
}) => {
  await ringside.addBots({ 'steady.js': idler });
  await ringside.chooseMenuItem('show-settings');
  await ringside.button('Back up now').click();
  await expect(ringside.region('Backups')).toContainText('On request');

  await ringside.addBots({ 'later.js': idler });
  await ringside.show('Settings');
  await ringside.button('Restore…').click();
  // The lock that a terminal holds while it has the library open.
  const lock = await ringside.app.evaluateHandle(
    ({ app }, file) => {
      const load = process.getBuiltinModule('module').createRequire(`${app.getAppPath()}/`);
      return new (load('better-sqlite3'))(file).exec('BEGIN; SELECT 1 FROM sqlite_schema');
    },
    join(ringside.folder, 'library/locks/library'),
  );
  await ringside.button('Restore this backup').click();
  await expect(ringside.page.getByRole('dialog')).toContainText('open in another window');
  await lock.evaluate((connection) => void connection.close());
  await ringside.button('Restore this backup').click();
  await expect(ringside.region('Backups')).toContainText('Before a restore');
  await ringside.show('Entries');
  await expect(ringside.card('steady')).toBeVisible();
  await expect(ringside.card('later')).toBeHidden();
  await ringside.app.close();

  const library = join(ringside.folder, 'library');
  writeFileSync(join(library, 'library.sqlite'), 'Not what it was. '.repeat(99));
  ringside.answerMessageBoxesWith('Restore the backup');
  await ringside.launch();
  await ringside.show('Entries');
  await expect(ringside.card('steady')).toBeVisible();
  const [setAside] = readdirSync(join(library, 'set-aside'));
  expect(readFileSync(join(library, 'set-aside', setAside, 'library.sqlite'), 'utf8')).toMatch(
    /^Not what it was/,
  );
});
