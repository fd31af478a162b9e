import { expect } from '@playwright/test';
import { test } from './support/ringside';

test('a good map is added, and a bad one beside it is refused by name', async ({ ringside }) => {
  await ringside.show('Maps');
  await ringside.answerDialogsWith(
    ringside.write('typo.txt', '#####\n#1?2#\n#####\n'),
    ringside.write('corridor.txt', '#####\n#1 2#\n#####\n'),
  );
  await ringside.button('Add a map file').click();
  await expect(ringside.card('corridor')).toContainText('5 × 3 · up to 2 bots');
  await expect(ringside.page.getByRole('alert').filter({ hasText: 'typo.txt' })).toContainText(
    /column 3/i,
  );
  await expect(ringside.card('typo')).toBeHidden();
});
