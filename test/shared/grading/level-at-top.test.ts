import { expect, test } from 'vitest';
import { levelAtTop } from '@shared/grading/level-at-top';
import { planFor } from '../../support/brackets';
import { findGame } from '../../support/games';
import { PaperTournament, type Scorer, topSeedWins } from '../../support/paper-tournament';

const allDraw: Scorer = ({ fixture }) => fixture.seats.map(() => 0);
const topTwoDraw: Scorer = ({ fixture }) => fixture.seats.map((id) => (id <= 2 ? 0 : -id));

function levelAfter(format: string, size: number, scorer: Scorer) {
  const game = findGame(format === 'leaderboard' ? 'synchro-donjon' : 'battleai');
  const { bracket } = new PaperTournament(planFor(format, size, 2, '1', game)).play(scorer);
  return levelAtTop(bracket).map(({ id }) => id);
}

test.each(['round-robin', 'swiss', 'single', 'double', 'leaderboard'])('%s', (format) => {
  for (const size of [3, 4, 5]) {
    expect(levelAfter(format, size, topSeedWins)).toEqual([1]);
    expect(levelAfter(format, size, allDraw)).toHaveLength(size);
  }
  // In a Swiss the two meet different opponents, whose results part them.
  expect(levelAfter(format, 4, topTwoDraw)).toEqual(format === 'swiss' ? [1] : [1, 2]);
});

test('a league of draws is not decided by the maps that gave the higher scores', () => {
  const byMap: Scorer = ({ fixture: { seats } }) => seats.map(() => Math.min(...seats));
  expect(levelAfter('round-robin', 3, byMap)).toEqual([1, 2, 3]);
});

test('nobody is level before the end', () => {
  const { bracket } = new PaperTournament(planFor('round-robin', 3)).play(allDraw, 2);
  expect(levelAtTop(bracket)).toEqual([]);
});
