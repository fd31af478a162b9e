import { range } from '@shared/collections';
import { Random } from '@shared/random';
import { rankByMerit } from '@shared/ranking';
import { Bracket } from '@shared/tournament/bracket';
import type { LogEntry } from '@shared/tournament/log';
import type { Plan } from '@shared/tournament/plan';
import { standingsOf } from '@shared/tournament/standings';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { planFor, resultOf, waitingMatches } from '../../support/brackets';

/**
 * Plays a tournament in which a result depends only on its fixture, as with deterministic bots.
 * `luck` decides which match finishes next, and when the bracket is rebuilt from its log.
 */
function playOut(plan: Plan, scoreCount: number, luck: Random | null) {
  let bracket = new Bracket(plan);
  const log: LogEntry[] = bracket.makeRulings();
  while (!bracket.isFinished) {
    const waiting = waitingMatches(bracket);
    const match = waiting[luck?.below(waiting.length) ?? 0]!;
    const play = Random.forPurpose(match.fixture.seed, match.fixture.seats.join());
    const scores = match.fixture.seats.map(() => play.below(scoreCount));
    const entry = resultOf(match, rankByMerit(scores.map((score) => [score])), scores);
    log.push(entry);
    bracket.apply(entry);
    // The worst moment to be interrupted: a result is saved, and what follows from it is not.
    if (luck?.below(8) === 0) bracket = new Bracket(plan, structuredClone(log));
    log.push(...bracket.makeRulings());
  }
  return { bracket, log };
}

const fields = [
  ...range(64).map((index) => ['heats', index + 2] as const),
  ...[2, 3, 4].map((count) => ['series', count] as const),
];

it.each(fields)('%s for %i has one champion, however its matches finish', (format, count) => {
  const tournament = fc.record({
    seed: fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
    bestOf: fc.integer({ min: 1, max: 4 }),
    // With one possible score every match is a tie, and with two or three many are.
    scoreCount: fc.constantFrom(1, 2, 3, 100),
  });
  const holds = fc.property(tournament, ({ seed, bestOf, scoreCount }) => {
    const plan = planFor(format, count, bestOf, String(seed));
    const inOrder = playOut(plan, scoreCount, null).bracket;
    const { bracket, log } = playOut(plan, scoreCount, new Random(seed));
    const standings = standingsOf(bracket);

    const champions = standings.filter(({ rank }) => rank === 1).map(({ entrant }) => entrant.id);
    expect(champions).toEqual([bracket.ties.at(-1)!.places![0]!.entrant]);
    expect(standings.filter(({ played }) => played > 0)).toHaveLength(count);
    expect(waitingMatches(bracket)).toEqual([]);
    expect(bracket.ties).toEqual(inOrder.ties);

    const reopened = new Bracket(plan, log);
    expect(reopened.makeRulings()).toEqual([]);
    expect(standingsOf(reopened)).toEqual(standings);
  });
  fc.assert(holds, { seed: count, numRuns: count <= 8 ? 25 : 3 });
});
