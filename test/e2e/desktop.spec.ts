import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { projectRoot, test } from './support/ringside';
import { run } from './support/run';

test('files open from a launch, from a second launch and from macOS', async ({ ringside }) => {
  const { folder } = ringside;
  const bots = ['Ada.js', 'Bea.js'].map((name) => ringside.write(name, "console.log('PASS');"));
  const cli = (...args: string[]) =>
    run(process.execPath, [join(projectRoot, 'scripts/cli.js'), ...args, '--data=elsewhere'], {
      cwd: folder,
    });
  const game = ['--game=scriptbot', '--set=rounds=2'];
  await cli('match', ...game, '--replay=финал 1.ringside-replay', ...bots);
  await cli('tournament', ...game, '--format=single', ...bots);
  await cli('export', 'night.ringside');

  await ringside.restart(pathToFileURL(join(folder, 'финал 1.ringside-replay')).href);
  const { app, page } = ringside;
  await expect(page.getByRole('heading', { name: 'финал 1.ringside-replay' })).toBeVisible();

  const window = await app.browserWindow(page);
  await window.evaluate((main) => main.hide());
  const { executablePath, args, env } = ringside.invocation('night.ringside');
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  await run(executablePath, [...asRoot, ...args], { cwd: folder, env });
  await expect(ringside.region('Champion')).toContainText(/Ada|Bea/);
  await expect
    .poll(() => window.evaluate((main) => main.isVisible() && main.isFocused()))
    .toBe(true);

  await app.evaluate(
    ({ app: electron }, path) => electron.emit('open-file', { preventDefault() {} }, path),
    ringside.write('notes.ringside-replay', 'notes'),
  );
  await expect(page.getByText(/notes.ringside-replay: This is not a Ringside/)).toBeVisible();

  // An error's notice has no timer, so only leaving the screen can have closed it.
  await ringside.show('Maps');
  await expect(page.getByText(/This is not a Ringside/)).toBeHidden();
});

test('the menus and the window behind the page follow the theme', async ({ ringside }) => {
  await ringside.show('Settings');
  const colours = new Set<string>();
  for (const theme of ['Light', 'Dark']) {
    const { app, page } = ringside;
    await page.getByText(theme, { exact: true }).click();
    const colour = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const hex = Buffer.from(colour.match(/\d+/g)!.map(Number)).toString('hex').toUpperCase();
    const window = await app.browserWindow(page);
    await expect.poll(() => window.evaluate((main) => main.getBackgroundColor())).toBe(`#${hex}`);
    const isDark = await app.evaluate(({ nativeTheme }) => nativeTheme.shouldUseDarkColors);
    expect(isDark).toBe(theme === 'Dark');
    colours.add(hex);
  }
  expect(colours.size).toBe(2);
});
