import { range } from '@shared/collections';
import { synchroDonjonRules } from '@shared/games/synchro-donjon';
import { InputError } from '@shared/input-error';
import { Random } from '@shared/random';
import { Bracket } from '@shared/tournament/bracket';
import type { EditRequest } from '@shared/tournament/edits/edit';
import { objectionToUndo } from '@shared/tournament/edits/standing-edits';
import { forecastOf } from '@shared/tournament/forecast';
import { championsOf, standingsOf } from '@shared/tournament/standings';
import { describe, expect, it } from 'vitest';
import { planFor } from '../../support/brackets';
import { PaperTournament, type Scorer } from '../../support/paper-tournament';
import { pick } from '../../support/plausible-lines';

const sizes = range(64).map((index) => index + 2);

/** The larger fields take most of the time, so `npm test -- pure` leaves them to the unit suite. */
const swept = import.meta.env.MODE === 'pure' ? sizes.filter((size) => size <= 17) : sizes;

const shapes = [
  ['heats', {}, swept],
  ['heats', { heatSize: 2, spreadSeeds: true }, swept],
  ['heats', { heatSize: 3, advance: 2 }, swept],
  ['heats', { heatSize: 4, advance: 2, spreadSeeds: true }, swept],
  ['heats', { heatSize: 4, advance: 3 }, swept],
  ['single', { thirdPlace: true }, swept],
  ['double', {}, swept],
  ['round-robin', {}, swept],
  ['swiss', {}, swept],
  ['groups', {}, swept],
  ['groups', { heatSize: 3, advance: 3, thirdPlace: true }, swept],
  ['series', {}, [2, 3, 4]],
  ['leaderboard', {}, swept],
] as const;

function tournamentOf(format: string, count: number, options: object, random: Random) {
  const bestOf = format === 'round-robin' && count > 16 ? 1 : 1 + random.below(3);
  const game = format === 'leaderboard' ? synchroDonjonRules.game : undefined;
  // With one possible score every match is a tie, and with two or three many are.
  const scoreCount = format === 'leaderboard' ? 1e9 : [1, 2, 3, 100][random.below(4)]!;
  const scorer: Scorer = ({ fixture }) => fixture.seats.map(() => random.below(scoreCount));
  const plan = planFor(format, count, { ...options, bestOf }, String(count), game);
  return { paper: new PaperTournament(plan), scorer };
}

function expectProperEnd({ bracket, plan, log }: PaperTournament) {
  expect(bracket.isFinished).toBe(true);
  const champions = championsOf(bracket);
  expect(champions).toHaveLength(1);
  expect(champions[0]!.exit).toBeUndefined();
  const placed = new Set(
    bracket.ties.flatMap(({ places }) => places!.map(({ entrant }) => entrant)),
  );
  const stranded = bracket.plan.entrants.filter(({ id, exit }) => !exit && !placed.has(id));
  expect(stranded).toEqual([]);
  const seats = bracket.ties.flatMap(({ round, players }) =>
    players.map(({ entrant }) => `${entrant} in ${round.id}`),
  );
  expect(new Set(seats).size).toBe(seats.length);

  const reopened = new Bracket(plan, JSON.parse(JSON.stringify(log)));
  expect(reopened.makeRulings()).toEqual([]);
  expect(JSON.stringify(standingsOf(reopened))).toBe(JSON.stringify(standingsOf(bracket)));
}

function randomEdit({ bracket, log }: PaperTournament, random: Random): EditRequest {
  const { id: entrant, entryId } = pick(random, bracket.plan.entrants);
  const isRetroactive = random.below(2) === 0;
  const seat = () => ({
    tie: pick(random, bracket.plan.ties.slice(0, bracket.plan.entrants.length / 2)).id,
    slot: random.below(3),
  });
  const { tie, players } = pick(random, bracket.ties);
  const verdicts = players.map(() => ({ rank: 1 + random.below(3), score: random.below(1e9) }));
  return pick<EditRequest>(random, [
    { kind: 'move', from: seat(), to: seat() },
    { kind: 'round', round: pick(random, bracket.plan.rounds).id, bestOf: 1 + random.below(3) },
    { kind: 'round', round: pick(random, bracket.plan.rounds).id, maps: [random.below(3)] },
    { kind: 'latecomer', entryId: 100 + log.length },
    { kind: 'swap', entrant, versionId: 1000 * entryId + 1 + random.below(2), isRetroactive },
    { kind: 'exit', entrant, exit: pick(random, ['withdrawn', 'disqualified']), isRetroactive },
    { kind: 'replay', tie: tie.id, fixture: 1 },
    { kind: 'overrule', tie: tie.id, fixture: 1, verdicts },
  ]);
}

function outcomeOf({ bracket }: PaperTournament): string {
  return JSON.stringify(
    bracket.ties.map(({ occupants, places, matches }) => [
      occupants,
      places,
      matches.map(({ played }) => played?.matchId),
    ]),
  );
}

describe.each(shapes)('%s %o', (format, options, counts) => {
  it('crowns one champion, strands nobody and plays the matches forecast', () => {
    for (const count of counts) {
      const { paper, scorer } = tournamentOf(format, count, options, new Random(BigInt(count)));
      expectProperEnd(paper.play(scorer));
      expect(standingsOf(paper.bracket).filter(({ played }) => played === 0)).toEqual([]);

      const regular = paper.bracket.ties.flatMap(({ matches }) =>
        matches.filter(({ fixture }) => !fixture.isSuddenDeath),
      );
      const { fewest, most } = forecastOf(paper.plan);
      expect(regular.length).toBeGreaterThanOrEqual(fewest);
      expect(regular.length).toBeLessThanOrEqual(most);
    }
  });

  it('still does after random edits, each of which can be undone exactly', () => {
    let madeCount = 0;
    for (const count of counts) {
      const random = new Random(BigInt(1000 + count));
      const { paper, scorer } = tournamentOf(format, count, options, random);
      for (let step = 0; step < (count <= 12 ? 16 : count <= 24 ? 6 : 2); step++) {
        const before = outcomeOf(paper.play(scorer, random.below(count)));
        try {
          paper.edit(randomEdit(paper, random));
        } catch (error) {
          if (error instanceof InputError) continue;
          throw error;
        }
        madeCount++;
        const { edits } = paper.bracket;
        const { id } = edits[random.below(edits.length)]!;
        if (random.below(3) > 0) {
          paper.play(scorer, random.below(count));
          if (random.below(3) === 0 && !objectionToUndo(edits, id)) paper.undo(id);
          continue;
        }
        paper.undo();
        expect(outcomeOf(paper)).toBe(before);
      }
      expectProperEnd(paper.play(scorer));
    }
    expect(madeCount).toBeGreaterThan(counts.length);
  });
});

it.each(['single', 'double'])('%s gives its byes to the top seeds, one each', (format) => {
  for (const count of sizes) {
    const { bracket, plan } = new PaperTournament(planFor(format, count));
    const byes = bracket.ties
      .filter(({ round, occupants }) => round === plan.rounds[0] && occupants.includes('bye'))
      .map(({ occupants }) => Number(occupants[0]));
    const spare = 2 ** Math.ceil(Math.log2(count)) - count;
    expect(byes.toSorted((a, b) => a - b)).toEqual(range(spare).map((index) => index + 1));
  }
});

it('double elimination takes exactly two defeats, and resets only when needed', () => {
  let resets = 0;
  for (const count of sizes) {
    const { paper, scorer } = tournamentOf('double', count, {}, new Random(BigInt(count)));
    const { bracket, order } = paper.play(scorer);
    const losers = bracket.ties.flatMap(({ places }) => places![1]?.entrant ?? []);
    const [champion, ...others] = order.map((id) => losers.filter((loser) => loser === id).length);
    expect(others).toEqual(others.map(() => 2));
    expect(champion).toBeLessThan(2);
    const final = bracket.tie('grand-final');
    const isUpset = final.places![0]!.entrant === final.occupants[1];
    expect(bracket.tie('reset').matches.length > 0).toBe(isUpset);
    resets += Number(isUpset);
  }
  expect(resets).toBeGreaterThan(5);
});

it('a round robin has every pair meet once', () => {
  for (const count of sizes) {
    const pairs = planFor('round-robin', count).ties.map(({ slots }) =>
      slots
        .map((slot) => JSON.stringify(slot))
        .toSorted()
        .join(),
    );
    expect([pairs.length, new Set(pairs).size]).toEqual(Array(2).fill((count * (count - 1)) / 2));
  }
});

it('groups never send two of one group into the same opening tie', () => {
  for (const count of sizes.filter((size) => size > 4)) {
    for (const { slots } of planFor('groups', count).ties) {
      const tables = slots.flatMap((slot) => (slot.kind === 'standing' ? [slot.table] : []));
      expect(new Set(tables).size).toBe(tables.length);
    }
  }
});

describe('Swiss', () => {
  /** By exhaustive search: whether a field can be paired with no meeting that `met` holds. */
  function canPair([first, ...rest]: string[], met: Set<string>): boolean {
    return (
      first === undefined ||
      rest.some(
        (other, index) =>
          !met.has([first, other].toSorted().join()) && canPair(rest.toSpliced(index, 1), met),
      )
    );
  }

  it('has no rematch or second bye that another pairing would avoid', () => {
    const longest = sizes.filter((count) => count <= 12).map((count) => [count, count - 1]);
    for (const [count, swissRounds] of [...sizes.map((size) => [size]), ...longest]) {
      const { paper, scorer } = tournamentOf('swiss', count!, { swissRounds }, new Random(7n));
      const { ties } = paper.play(scorer).bracket;
      const met = new Set<string>();
      for (const round of paper.plan.rounds) {
        const pairs = ties
          .filter((tie) => tie.round === round)
          .map((tie) => tie.occupants.map(String));
        const keys = pairs.map((pair) => pair.toSorted().join());
        expect(keys.some((key) => met.has(key)) && canPair(pairs.flat(), met)).toBe(false);
        for (const key of keys) met.add(key);
      }
    }
  });

  it('pairs those on equal points', () => {
    const { bracket, order } = new PaperTournament(planFor('swiss', 8)).play();
    expect(bracket.ties.slice(4, 8).map(({ lineUp }) => lineUp)).toEqual([
      '1,2',
      '3,4',
      '5,6',
      '7,8',
    ]);
    expect(order[0]).toBe(1);
  });
});
