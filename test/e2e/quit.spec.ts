import { expect } from '@playwright/test';
import { processTag } from '../support/process-tag';
import { dozer } from './support/bots';
import { test } from './support/ringside';

test('quitting during a match leaves no bot running', async ({ ringside }) => {
  test.skip(process.platform !== 'linux', 'it looks for processes in /proc');
  const tag = processTag();
  await ringside.addBots({ 'sleepy.js': tag.javascript + dozer });
  await ringside.chooseMenuItem('quick-match');
  await ringside.page.getByLabel('Time limit').fill('600000');
  await ringside.button('Play match').click();
  await expect(ringside.page.getByText('waiting on sleepy')).toBeVisible();
  await expect.poll(tag.living).not.toEqual([]);
  await ringside.app.close();
  await expect.poll(tag.living).toEqual([]);
});
