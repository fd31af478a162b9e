import { expect, test } from 'vitest';
import { expectToSurviveKills } from '../support/kills';
import { report } from './measure';

const kills = 50;

test('SIGKILLs in one tournament', async () => {
  const { matches, savedBetweenKills } = await expectToSurviveKills(kills, 48);
  expect(savedBetweenKills).toBeGreaterThan(kills / 2);
  const detail = `the same ${matches} results, ${savedBetweenKills} of them saved by runs that were killed`;
  report('SIGKILLs that a tournament survived', kills, { atLeast: 50 }, detail);
});
