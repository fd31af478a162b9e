import { expect, type Page } from '@playwright/test';
import { range } from '@shared/collections';
import { Bracket } from '@shared/tournament/bracket';
import { championsOf } from '@shared/tournament/standings';
import { call, drawTournament } from './support/bridge';
import { test } from './support/ringside';
import { wholeTournament } from './support/whole-tournament';

async function expectHeatOne(page: Page) {
  const stage = page.getByRole('region', { name: 'Stage' });
  await expect(stage).toHaveAttribute('data-scene', 'line-up');
  await expect(stage).toContainText('Heat 1');
}

test('while the room is at Heat 1, so is every screen and every change', async ({ ringside }) => {
  test.slow();
  const names = range(13).map((index) => `Bot${String.fromCodePoint(65 + index)}`);
  await ringside.addBots(
    Object.fromEntries(names.map((name) => [`${name}.js`, `console.log('PASS'); // ${name}`])),
  );
  const entries = await call(ringside.page, 'listEntries', undefined);
  const entryIds = entries.slice(0, 12).map((entry) => entry.id);
  const id = await drawTournament(ringside.page, entryIds, { format: 'heats' });
  const playedOut = async () => {
    const { plan, log } = await wholeTournament(ringside.page, id);
    return new Bracket(plan, log);
  };
  await ringside.show('Tournaments');
  await ringside.card('Club night').click();
  await ringside.button('Present').click();
  await ringside.button('Add a latecomer…').waitFor();
  while ((await call(ringside.page, 'getShow', undefined))!.scene.kind !== 'line-up')
    await call(ringside.page, 'directShow', { command: 'next' });
  const winner = championsOf(await playedOut())[0]!;

  await ringside.restart();
  await expect.poll(() => ringside.app.windows().length).toBe(2);
  for (const window of ringside.app.windows()) await expectHeatOne(window);

  const { page } = ringside;
  const row = ringside.card('Club night');
  await ringside.button('Back').click();
  await expect(row).toContainText('Show under way');
  await expect(row).toContainText('0 matches shown');
  await expect(row).not.toContainText(winner.name);
  await row.getByRole('button', { name: /^Club night/ }).click();
  await expect(ringside.region('Progress')).toContainText(/0 of \d ties decided/);
  await ringside.show('Matches');
  await expect(page.getByRole('main')).toContainText('No matches yet');
  await ringside.show('Tournaments');
  await ringside.button('Back to the show').click();
  await expectHeatOne(page);

  const dialog = page.getByRole('dialog');
  const confirm = async () => {
    await expect(dialog).toContainText('This voids no results');
    await ringside.button('Confirm').click();
    await expect(dialog).toBeHidden();
  };
  await ringside.button('Disqualify…').click();
  await ringside.choose('Entrant', winner.name);
  await confirm();
  await ringside.button('Add a latecomer…').click();
  await ringside.choose('Entry', entries[12]!.name);
  await confirm();
  const changed = await playedOut();
  const seated = changed.ties.flatMap(({ matches }) =>
    matches.flatMap(({ fixture }) => fixture.seats),
  );
  expect(seated).not.toContain(winner.id);
  expect(seated).toContain(changed.plan.entrants.at(-1)!.id);
  await expectHeatOne(page);

  await ringside.button('End the show…').click();
  await ringside.button('End the show').click();
  await expect.poll(() => ringside.app.windows().length).toBe(1);
  await ringside.button('Export').waitFor();
  await ringside.show('Tournaments');
  await expect(row).toContainText(championsOf(changed)[0]!.name);
});
