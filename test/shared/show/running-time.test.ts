import { openingPosition } from '@shared/show/position';
import { describeRunningTime, runningTimeOf } from '@shared/show/running-time';
import { Bracket } from '@shared/tournament/bracket';
import { expect, it } from 'vitest';
import { planFor } from '../../support/brackets';
import { PaperTournament, topSeedWins } from '../../support/paper-tournament';

/** A line-up, a replay of 30 seconds with its last position, and a result. */
const matchMs = 4500 + 31_800 + 6000;
/** The same, where the replay takes half of its time. */
const shortMatchMs = matchMs - 15_000;
const podiumMs = 14_000;

it('narrows as a best-of goes on', () => {
  const paper = new PaperTournament(planFor('single', 2, { bestOf: 5 }));
  const matchesLeft = () => {
    const time = runningTimeOf(paper.bracket, { revealed: [], stage: 'line-up' }, 30);
    return [(time.shortestMs - podiumMs) / shortMatchMs, (time.longestMs - podiumMs) / matchMs];
  };
  expect(matchesLeft()).toEqual([3, 5]);
  paper.play(topSeedWins, 2);
  expect(matchesLeft()).toEqual([1, 3]);
  paper.play(topSeedWins);
  expect(matchesLeft()).toEqual([0, 0]);
});

it('allows for a final that may be reset', () => {
  const time = runningTimeOf(new Bracket(planFor('double', 4)), openingPosition, 30);
  expect(time.longestMs - time.shortestMs).toBe(6 * (matchMs - shortMatchMs) + matchMs + 6000);
});

it.for([
  [0.2, 0.4, 'under a minute'],
  [12, 12.2, 'about 12 minutes'],
  [1, 3, '1 to 3 minutes'],
  [12, 17, '12 to 17 minutes'],
  [80, 120, '80 minutes to 2 hours'],
  [120, 180, '2 to 3 hours'],
] as const)('words %d to %d minutes as "%s"', ([shortest, longest, words]) => {
  expect(describeRunningTime({ shortestMs: 60_000 * shortest, longestMs: 60_000 * longest })).toBe(
    words,
  );
});
