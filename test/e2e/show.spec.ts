import { once } from 'node:events';
import { expect, type Page } from '@playwright/test';
import type { Bridge } from '@shared/ipc/bridge';
import { operations } from '@shared/ipc/contract';
import { projectorOperations } from '@shared/ipc/show';
import { Bracket } from '@shared/tournament/bracket';
import { ask, call, drawTournament } from './support/bridge';
import { expectScene, isAwake, projectorOf, stageOf } from './support/projector';
import { test } from './support/ringside';
import { wholeTournament } from './support/whole-tournament';

type AppGlobals = { ringside: Bridge; heard: string[] };

test.use({ motion: 'no-preference' });

async function press(page: Page, key: string, kind: string) {
  await page.keyboard.press(key);
  await expectScene(page, kind);
}

test('a clicker runs a show that gives nothing away, and that survives a kill', async ({
  ringside,
}) => {
  test.slow();
  const bots = await call(ringside.page, 'addHouseBots', { game: 'scriptbot' });
  const entryIds = bots.slice(0, 4).map((bot) => bot.id);
  const id = await drawTournament(ringside.page, entryIds, { seed: '5', settings: { rounds: 10 } });
  await ringside.card('Club night').click();
  await ringside.button('Present').click();
  let projector = await projectorOf(ringside);
  await expectScene(projector, 'opening');
  await projector.evaluate(() => {
    const page = globalThis as unknown as AppGlobals;
    page.heard = [];
    page.ringside.subscribe(({ type }) => page.heard.push(type));
  });
  expect(await isAwake(ringside)).toBe(true);

  // The whole tournament is played behind the opening card.
  const { plan, log, champions } = await wholeTournament(ringside.page, id);
  const [first, second] = new Bracket(plan, log).ties.map(({ places }) =>
    places!.map(({ entrant }) => plan.entrants[entrant - 1]!.name),
  );
  /** In the page and in all that the page can fetch. A name further on would be one more. */
  const expectMentions = async (name: string, count: number) => {
    const view = JSON.stringify(await call(projector, 'getShow', undefined));
    for (const text of [view, await projector.content(), await ringside.page.content()])
      expect(text.split(name)).toHaveLength(count + 1);
  };

  for (const name of Object.keys(operations).filter((key) => !projectorOperations.includes(key)))
    expect(await ask(projector, name, { id })).toMatchObject({
      message: 'This window is not allowed to make that request.',
    });
  await press(projector, 'PageDown', 'briefing');
  await expect(projector.getByRole('listitem')).toHaveCount(3);
  await expect(projector.getByRole('img', { name: 'An example of Scriptbot Warz' })).toBeVisible();
  for (const { name } of plan.maps) {
    await press(projector, 'PageDown', 'maps');
    await expect(projector.getByRole('img', { name: `The map ${name}` })).toBeVisible();
  }
  await press(projector, 'PageDown', 'bracket');
  for (const name of [...first!, ...second!]) await expectMentions(name, 1);

  await press(projector, 'ArrowRight', 'line-up');
  await call(ringside.page, 'setReplaySeconds', { seconds: 5 });
  await projector.keyboard.press('Space');
  await press(projector, 'p', 'replay');
  const { cue } = (await call(projector, 'getShow', undefined))!;
  const clip = await call(projector, 'getClip', { cue, from: 0 });
  expect(clip).toMatchObject({ isLast: false });
  expect(JSON.stringify(clip)).not.toMatch(/rank|score|result/);
  await expect(projector.getByRole('progressbar')).toHaveCount(0);
  // Played to its end, a replay gives way to the result by itself.
  await press(projector, 'p', 'result');
  expect(await call(projector, 'getClip', { cue, from: 0 })).toBeNull();
  await expect(projector.getByRole('listitem').first()).toContainText(first![0]!);

  while ((await call(projector, 'getShow', undefined))!.scene.kind !== 'bracket')
    await call(projector, 'directShow', { command: 'next' });
  await expectScene(ringside.page, 'bracket');
  await expectScene(projector, 'bracket');
  await expectMentions(first![0]!, 2);
  await expectMentions(second![0]!, 1);
  const heard = await projector.evaluate(() => (globalThis as unknown as AppGlobals).heard);
  expect(new Set(heard)).toEqual(new Set(['show']));

  await projector.keyboard.press('b');
  await expect(stageOf(projector)).toBeHidden();
  await projector.keyboard.press('PageDown');
  await expect(stageOf(projector)).toBeVisible();
  await press(ringside.page, 'PageDown', 'line-up');

  const process = ringside.app.process();
  process.kill('SIGKILL');
  await once(process, 'exit');
  await ringside.launch();
  projector = await projectorOf(ringside);
  await expectScene(projector, 'line-up');
  await expect(stageOf(projector)).toContainText(second![0]!);
  await expectScene(ringside.page, 'line-up');
  await expectMentions(first![0]!, 0);

  await press(projector, 'PageUp', 'bracket');
  await ringside.page.keyboard.press('Escape');
  await expect.poll(() => ringside.app.windows().length).toBe(1);
  expect(await isAwake(ringside)).toBe(false);
  await ringside.button(/^Open the projector/).waitFor();
  await ringside.page.keyboard.press('F5');
  projector = await projectorOf(ringside);
  await expectScene(projector, 'bracket');

  // After a click on the desk the keys work the show. After Tab, they work the control.
  await ringside.button('Pause').click();
  await press(ringside.page, 'Space', 'line-up');
  await ringside.page.getByText('1 min', { exact: true }).click();
  await press(ringside.page, 'ArrowLeft', 'bracket');
  await expect(ringside.page.getByRole('radio', { name: '1 min' })).toBeChecked();
  await ringside.button('Pause').click();
  await ringside.page.keyboard.press('Tab');
  for (const label of ['Show again', 'Blank']) {
    await ringside.page.keyboard.press('Space');
    await expect(ringside.button(label)).toBeFocused();
  }
  await expectScene(projector, 'bracket');

  for (const _round of plan.rounds) {
    await press(projector, 'PageDown', 'line-up');
    await ringside.button('Reveal the rest of the round').click();
    await expectScene(projector, 'bracket');
  }
  await press(projector, 'a', 'podium');
  await expect(projector.locator('[data-rank="1"]')).toContainText(champions[0]!.name);
});
