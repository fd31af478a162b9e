import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { idler } from './support/bots';
import { test } from './support/ringside';

test('a bot that does not compile shows why, and its next version shows a diff', async ({
  ringside,
}) => {
  const { page } = ringside;
  await ringside.addBots({ 'typo.ts': `const reply: string = ;\nconsole.log(reply);\n` });
  await expect(ringside.card('typo')).toContainText('Failed its trial');
  await ringside.button('Open typo').click();
  await expect(ringside.region('Trial')).toContainText('The bot does not compile.');
  await expect(ringside.region('Trial')).toContainText('typo.ts:1: error: Unexpected ";"');
  await expect(ringside.region('Trial')).toContainText('Likely fix. Fix the');
  await expect(ringside.region('Source')).toContainText('console.log(reply);');

  await ringside.button('Back').click();
  await ringside.addBots({ 'typo.ts': `const reply: string = 'PASS';\nconsole.log(reply);\n` });
  await expect(ringside.card('typo')).toContainText('Ready');
  await ringside.button('Open typo').click();
  await page.getByLabel('Compare with').selectOption('Changes from version 1');
  await expect(page.locator('.cm-deletedChunk')).toHaveText('const reply: string = ;');
  await expect(page.locator('.cm-changedLine')).toHaveText(`const reply: string = 'PASS';`);

  await ringside.show('Matches');
  await expect(page.getByText('No matches yet')).toBeVisible();
});

test.describe('without a sandbox', () => {
  test.use({ environment: { RINGSIDE_SANDBOX: 'off' } });

  test('nothing runs before it is approved', async ({ ringside }) => {
    const { page } = ringside;
    const trace = (name: string) => join(ringside.folder, `${name}.ran`);
    const tracer = (name: string) =>
      `require('fs').writeFileSync(${JSON.stringify(trace(name))}, ''); ${idler}`;
    await ringside.addBots({ 'one.js': tracer('one'), 'two.js': tracer('two') });
    await expect(ringside.region('Not sandboxed')).toContainText('RINGSIDE_SANDBOX is set to off');
    await expect(ringside.card('two')).toContainText('Needs approval');

    await ringside.button('Open two').click();
    await ringside.button('Approve version 1').click();
    await expect(ringside.region('Versions')).toContainText('Ready');
    expect(existsSync(trace('two'))).toBe(true);

    await ringside.show('Settings');
    await ringside.button('Ready for the night?').click();
    const findings = page.getByRole('dialog').getByRole('listitem');
    await expect(findings.first()).toContainText('one cannot play without your approval');
    const finding = (check) => findings.filter({ has: page.getByText(check, { exact: true }) });
    await expect(finding('Languages')).toContainText('JavaScript');
    await expect(finding('Timing')).toContainText(/\d+% of a processor core/);
    await expectAccessible(page, 'Ready for the night?');
    await ringside.button('Go to Entries').click();
    await expect(ringside.card('one')).toContainText('Needs approval');

    await ringside.chooseMenuItem('new-tournament');
    await ringside.button('Start tournament').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('one');
    await expect(ringside.button('Approve and start')).toBeVisible();
    await page.keyboard.press('Escape');

    await ringside.chooseMenuItem('quick-match');
    await page.getByLabel('Rounds').fill('1');
    await ringside.button('Play match').click();
    await expect(page.getByRole('dialog')).toContainText('not sandboxed');
    expect(existsSync(trace('one'))).toBe(false);
    await ringside.button('Approve and play').click();
    await page.getByRole('tab', { name: 'Result' }).click();
    await expect(page.getByRole('table', { name: 'Time per reply' })).toContainText(
      /one[\d.]+ m?s/,
    );
    expect(existsSync(trace('one'))).toBe(true);
  });
});
