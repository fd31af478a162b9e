import { expect, test } from 'vitest';
import { readBot } from '@main/features/entries/read-bot';
import { sharedRunner } from '../support/runner';
import { gamesWithStarters, savedStarter, starterLanguages } from '../support/starters';

// To build and play them all takes minutes, so the benchmark `builds` does that.

const runner = sharedRunner();

test.for(gamesWithStarters)('%s has a starter that is read as each language', async (game) => {
  for (const language of starterLanguages) {
    const { source } = await readBot(await savedStarter(runner.services, game, language));
    expect(source.language).toBe(language);
  }
});
