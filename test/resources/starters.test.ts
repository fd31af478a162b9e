import { expect, test } from 'vitest';
import { startersOf } from '@main/features/entries/starters';
import { sharedRunner } from '../support/runner';
import { gamesWithStarters, starterLanguages } from '../support/starters';

// To build and play them all takes minutes, so the benchmark `builds` does that.

const runner = sharedRunner();

test.for(gamesWithStarters)('%s has a starter in every language', (id) => {
  const starters = startersOf(runner.services, runner.services.library.games.get(id));
  expect(starters.map(({ language }) => language)).toEqual(starterLanguages);
});
