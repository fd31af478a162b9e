import { expect, test } from 'vitest';
import { headToHeadOf } from '@shared/tournament/reports/head-to-head';
import { perMapOf } from '@shared/tournament/reports/per-map';
import { standingsOf } from '@shared/tournament/standings';
import { planFor } from '../../support/brackets';
import { PaperTournament, topSeedWins } from '../../support/paper-tournament';

test('a match of three counts for each pair, as overruled', () => {
  const paper = new PaperTournament(planFor('series', 3)).play();
  const { seats } = paper.bracket.tie('series').matches[0]!.fixture;
  const verdicts = seats.map((id) => ({ rank: id === 2 ? 1 : 2, score: 5 }));
  paper.edit({ kind: 'overrule', tie: 'series', fixture: 1, verdicts });

  expect(Object.fromEntries(headToHeadOf(paper.bracket).get(1)!)).toEqual({
    2: { won: 2, drawn: 0, lost: 1 },
    3: { won: 2, drawn: 1, lost: 0 },
  });
  expect(perMapOf(paper.bracket).map(({ records }) => records.get(2))).toEqual([
    { played: 1, wins: 1, score: 5 },
    { played: 1, wins: 0, score: -2 },
    { played: 1, wins: 0, score: -2 },
  ]);
});

test('those who can yet take the title are still in, and the rest have a rank', () => {
  const marksOf = ({ bracket }: PaperTournament) =>
    standingsOf(bracket).map(({ rank, isStillIn }) => (isStillIn ? 'in' : rank));
  const knockout = new PaperTournament(planFor('single', 4, { bestOf: 1, thirdPlace: true }));
  expect(marksOf(knockout.play(topSeedWins, 1))).toEqual(['in', 'in', 'in', 4]);
  expect(marksOf(knockout.play(topSeedWins, 1))).toEqual(['in', 'in', 3, 3]);
  expect(marksOf(knockout.play())).toEqual([1, 2, 3, 4]);
  const begun = (format: string) => new PaperTournament(planFor(format, 8)).play(topSeedWins, 1);
  expect(new Set(marksOf(begun('groups')))).toEqual(new Set(['in']));
  expect(marksOf(begun('round-robin'))).not.toContain('in');
});
