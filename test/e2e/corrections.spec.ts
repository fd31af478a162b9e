import { expect } from '@playwright/test';
import { idler } from './support/bots';
import { drawTournament } from './support/bridge';
import { holdable, holdBots, patientMs } from './support/hold-bots';
import { type Ringside, test } from './support/ringside';

function addFourBots(ringside: Ringside, source: string) {
  return ringside.addBots(
    Object.fromEntries(['ant', 'bee', 'cat', 'dog'].map((name) => [`${name}.js`, source])),
  );
}

/** Starts a knockout of the four. */
async function startTournament(ringside: Ringside) {
  await drawTournament(ringside.page, [1, 2, 3, 4], { timeLimitMs: patientMs });
  await ringside.show('Tournaments');
  await ringside.card('Club night').getByRole('button', { name: 'Start' }).click();
}

test('a finished match is overruled after a preview, logged, undone and redone', async ({
  ringside,
}) => {
  const { page } = ringside;
  const dialog = page.getByRole('dialog');
  await addFourBots(ringside, idler);
  await startTournament(ringside);
  await expect(ringside.region('Champion')).toContainText('ant');

  await ringside.region('Standings').getByRole('button', { name: /^dog/ }).click();
  await ringside
    .region('Entrant')
    .getByRole('button', { name: /^Semi-final 1/ })
    .click();
  await expect(ringside.region('Semi-final 1').getByText('v1').first()).toBeVisible();
  await ringside.button('Correct match 1').click();
  await page.getByRole('menuitem', { name: 'Overrule…' }).click();
  await dialog.getByRole('combobox', { name: 'Place of ant' }).click();
  await page.getByRole('option', { name: '2nd' }).click();
  // The semi-final's sudden death and the whole final, but nothing of the other semi-final.
  await expect(dialog).toContainText('This voids 7 results');
  await expect(dialog).not.toContainText('Semi-final 2');
  await expect(ringside.button(/^Confirm/)).toBeDisabled();
  await dialog.getByLabel('Note for the log').fill('<b>Wrong</b> file');
  await ringside.button('Confirm and void 7 results').click();
  const marks = () =>
    page.evaluate(`window.ringside.call('listMatches', { before: null, limit: 100 })
      .then(({ parcel: [matches] }) => matches.flatMap(({ editedTo }) => editedTo ?? []).sort())`);
  await expect.poll(marks).toEqual(['overruled', ...Array<string>(7).fill('voided')]);
  await expect(ringside.region('Semi-final 1')).toContainText('Overruled');
  await expect(page.getByText('5 matches played')).toBeVisible();
  await ringside.button('Resume').click();
  await expect(ringside.region('Champion')).toContainText('bee');

  await page.getByRole('tab', { name: 'Changes (1)' }).click();
  await expect(ringside.region('Changes')).toContainText('dog 1st and ant 2nd“<b>Wrong</b> file”');
  await ringside.button('Undo').click();
  await expect(dialog).toContainText('This brings back 7 results');
  await ringside.button('Undo and void 4 results').click();
  await expect(ringside.region('Champion')).toContainText('ant');

  await ringside.button('Redo').click();
  await ringside.button('Confirm and void 7 results').click();
  await expect(ringside.region('Champion')).toContainText('bee');
});

test('a latecomer is imported into a running tournament, which then goes on', async ({
  ringside,
}) => {
  const { page } = ringside;
  await addFourBots(ringside, holdable);
  const letGo = await holdBots(ringside);
  await startTournament(ringside);
  await expect(ringside.region('Progress')).toContainText('waiting on');
  await ringside.button('Add a latecomer…').click();
  await letGo();
  await ringside.answerDialogsWith(ringside.write('elk.js', idler));
  await ringside.button('Add bots').click();
  await page.getByRole('menuitem', { name: 'Files or zips…' }).click();
  await ringside.button('Add 1 bot').click();
  await ringside.choose('Entry', /^elk/);
  await ringside.button(/^Confirm/).click();
  await expect(ringside.region('Champion')).toBeVisible();
  await expect(ringside.region('Standings')).toContainText('elk');
  await expect(ringside.button('Add a latecomer…')).toBeHidden();

  await ringside.show('Tournaments');
  await ringside.button('Rename or archive').click();
  await page.getByRole('menuitem', { name: 'Archive' }).click();
  await expect(ringside.card('Club night')).toBeHidden();
  await ringside.button('Undo').click();
  await expect(ringside.card('Club night')).toContainText('5 entries');
});

test('a played tournament is reseeded by dragging, a match is played again, and the champion withdraws', async ({
  ringside,
}) => {
  const { page } = ringside;
  const tie = (id: string) => ringside.region('Bracket').locator(`[data-card="tie ${id}"]`);
  const named = (id: string, name: string) => tie(id).getByRole('button', { name, exact: true });
  await addFourBots(ringside, idler);
  await startTournament(ringside);
  await expect(ringside.region('Champion')).toContainText('ant');

  await named('last-4-2', 'bee').dragTo(named('last-4-1', 'ant'));
  await expect(page.getByRole('dialog')).toContainText('bee and ant change places');
  await ringside.button('Confirm and void 12 results').click();
  await ringside.button('Resume').click();
  await expect(ringside.region('Champion')).toContainText('bee');

  await tie('final')
    .getByRole('button', { name: /^Final/ })
    .click();
  await ringside.button('Correct match 4').click();
  await page.getByRole('menuitem', { name: 'Play again…' }).click();
  await ringside.button('Confirm and void 1 result').click();
  await expect(page.getByRole('tab', { name: 'Changes (2)' })).toBeVisible();
  await expect(ringside.region('Champion')).toContainText('bee');

  await named('final', 'bee').click();
  await ringside.button(/^Withdraw/).click();
  await ringside.button(/^Confirm/).click();
  await expect(ringside.region('Champion')).toContainText('ant');
});
