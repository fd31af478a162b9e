import { scriptbotRules } from '@shared/games/scriptbot';
import { synchroDonjonRules } from '@shared/games/synchro-donjon';
import { Bracket } from '@shared/tournament/bracket';
import { findFormat } from '@shared/tournament/formats/registry';
import { championsOf, standingsOf } from '@shared/tournament/standings';
import { expect, it } from 'vitest';
import { planFor, resultOf, waitingMatches } from '../../support/brackets';

/** Each entrant plays the runs that it has a score for. */
function leaderboardOf(runCount: number, scores: number[][]) {
  const bracket = new Bracket(
    planFor('leaderboard', scores.length, runCount, '77', synchroDonjonRules.game),
  );
  bracket.makeRulings();
  for (const match of waitingMatches(bracket)) {
    const score = scores[match.fixture.seats[0]! - 1]![match.fixture.number - 1];
    if (score !== undefined) bracket.apply(resultOf(match, [1], [score]));
  }
  bracket.makeRulings();
  const table = standingsOf(bracket).map(
    ({ rank, entrant, score }) => `${rank}. ${entrant.name} ${score}`,
  );
  return { bracket, table, champions: championsOf(bracket).map(({ id }) => id) };
}

it('ranks by total score, and lets equals share the title', () => {
  expect(
    leaderboardOf(2, [
      [1, 2],
      [9, 1],
      [4, 6],
    ]),
  ).toMatchObject({
    table: ['1. Bot 2 10', '1. Bot 3 10', '3. Bot 1 3'],
    champions: [2, 3],
  });
});

it('crowns nobody early, and puts those yet to play below any score', () => {
  expect(leaderboardOf(1, [[], [-5]])).toMatchObject({
    table: ['1. Bot 2 -5', '2. Bot 1 0'],
    champions: [],
  });
});

it("gives everyone the same seeds, starting with the tournament's own", () => {
  const { ties } = leaderboardOf(3, [[], []]).bracket;
  const [first, second] = ties.map(({ matches }) => matches.map(({ fixture }) => fixture.seed));
  expect(first![0]).toBe('77');
  expect(new Set(first).size).toBe(3);
  expect(second).toEqual(first);
});

it.each([
  ['heats', synchroDonjonRules.game, 'leaderboard'],
  ['series', synchroDonjonRules.game, 'leaderboard'],
  ['leaderboard', scriptbotRules.game, 'heats'],
])('%s refuses a game that it does not suit, and names the format that does', (id, game, right) => {
  expect(findFormat(id).objection(game, 2, { bestOf: 1 })).toContain(`Use ${right} instead.`);
  expect(findFormat(right).objection(game, 2, { bestOf: 1 })).toBeNull();
});
