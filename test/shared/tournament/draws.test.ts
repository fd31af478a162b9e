import { range } from '@shared/collections';
import { scriptbotRules } from '@shared/games/scriptbot';
import { applyEdit } from '@shared/tournament/edits/apply-edit';
import { fixtureAt } from '@shared/tournament/fixtures';
import { usualFormatOf } from '@shared/tournament/formats/format';
import type { Plan, Tie } from '@shared/tournament/plan';
import { mapForBlock } from '@shared/tournament/round-maps';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planFor } from '../../support/brackets';
import { PaperTournament, type Scorer, topSeedWins } from '../../support/paper-tournament';

const gameFor = (max: number) => ({
  ...scriptbotRules.game,
  seats: { min: Math.min(max, 2), max },
});

it('a game for two is usually a seeded knockout', () => {
  expect([1, 2, 3, 8].map((seats) => usualFormatOf(gameFor(seats)))).toEqual([
    'leaderboard',
    'single',
    'heats',
    'heats',
  ]);
});

describe('the knockout after groups', () => {
  /** Its opening line, with null for a bye. */
  function lineOf({ ties }: Plan) {
    const knockout = ties.filter(({ table }) => table === undefined);
    return knockout
      .filter(({ round }) => round === knockout[0]!.round)
      .flatMap(({ slots }) => slots.map((slot) => (slot.kind === 'standing' ? slot : null)));
  }

  it('has each group’s first two in opposite halves, and gives its byes to the best placed', () => {
    const shapes = fc.record({
      count: fc.integer({ min: 2, max: 200 }),
      heatSize: fc.integer({ min: 2, max: 9 }),
      advance: fc.integer({ min: 2, max: 9 }),
    });
    const holds = fc.property(shapes, ({ count, heatSize, advance }) => {
      const plan = planFor('groups', count, { heatSize, advance: Math.min(advance, heatSize) });
      const line = lineOf(plan);
      for (const { id, advance: goingOn } of plan.tables) {
        const positions = range(goingOn).map((index) =>
          line.findIndex((slot) => slot?.table === id && slot.place === index + 1),
        );
        expect(positions).not.toContain(-1);
        expect(positions[0]! < line.length / 2).not.toBe(positions[1]! < line.length / 2);
      }
      const placesOf = (hasBye: boolean) =>
        line.flatMap((slot, at) => (slot && !line[at ^ 1] === hasBye ? slot.place : []));
      expect(Math.max(...placesOf(true))).toBeLessThanOrEqual(Math.min(...placesOf(false)));
    });
    fc.assert(holds, { seed: 1, numRuns: 150 });
  });

  it('gives each of a group’s qualifiers a part of the bracket to itself, where they divide it', () => {
    for (const groupCount of [2, 4, 8, 16]) {
      for (const advance of [2, 4, 8]) {
        const line = lineOf(
          planFor('groups', groupCount * advance, { heatSize: advance, advance }),
        );
        const parts = line.map((slot, at) => `${slot!.table} ${Math.floor(at / groupCount)}`);
        expect(new Set(parts).size).toBe(line.length);
      }
    }
  });

  it('never opens with two of one group', () => {
    for (const groupCount of range(11).map((index) => index + 2)) {
      for (const advance of [2, 3, 4, 5, 6]) {
        const line = lineOf(planFor('groups', groupCount * 6, { heatSize: 6, advance }));
        const rematches = line.filter((slot, at) => slot && slot.table === line[at ^ 1]?.table);
        expect({ groupCount, advance, rematches }).toEqual({ groupCount, advance, rematches: [] });
      }
    }
  });
});

describe('seats', () => {
  function seatsIn(plan: Plan, tie: Tie, index = 0) {
    const round = plan.rounds.find(({ id }) => id === tie.round)!;
    const entrants = tie.slots.flatMap((slot) => (slot.kind === 'entrant' ? slot.entrant : []));
    return fixtureAt({ plan, round, tie, entrants }, index).seats;
  }

  it.each([2, 3, 4, 5, 6, 7, 8])('of %i fall to each entrant equally often', (seats) => {
    const plan = planFor('heats', seats, 1, '0', gameFor(seats));
    const drawn = range(200 * seats).flatMap((seed) =>
      seatsIn({ ...plan, seed: String(seed) }, plan.ties[0]!).map((id, seat) => `${id} ${seat}`),
    );
    const counts = [...Map.groupBy(drawn, String).values()].map(({ length }) => length);
    expect(counts).toHaveLength(seats ** 2);
    // Four standard deviations.
    expect(Math.max(...counts.map((count) => Math.abs(count - 200)))).toBeLessThan(56);
  });

  it.each(['heats', 'series'])('rotate through a tie of %s, across its maps', (format) => {
    const holds = fc.property(fc.integer({ min: 2, max: 8 }), fc.nat(), (seats, seed) => {
      const plan = planFor(format, seats, 1, String(seed), gameFor(seats));
      const taken = range(seats).flatMap((index) =>
        seatsIn(plan, plan.ties[0]!, index).map((id, seat) => `${id} ${seat}`),
      );
      expect(new Set(taken).size).toBe(seats ** 2);
    });
    fc.assert(holds, { seed: 1, numRuns: 40 });
  });

  it('are drawn for each tie of a knockout', () => {
    const plan = planFor('single', 256);
    const higherFirst = plan.ties.slice(0, 128).filter((tie) => seatsIn(plan, tie)[0]! <= 128);
    expect(Math.abs(higherFirst.length - 64)).toBeLessThan(23);
  });

  it('are still shared out evenly in a league, whoever the lot favours', () => {
    const firstsOfTopSeed = range(12).map((seed) => {
      const plan = planFor('round-robin', 8, 1, String(seed));
      const firsts = plan.ties.map((tie) => seatsIn(plan, tie)[0]);
      const counts = range(8).map((index) => firsts.filter((id) => id === index + 1).length);
      expect(counts.toSorted((a, b) => a - b)).toEqual([3, 3, 3, 3, 4, 4, 4, 4]);
      return counts[0];
    });
    expect(new Set(firstsOfTopSeed)).toEqual(new Set([3, 4]));
  });
});

describe('maps', () => {
  const openingsOf = (plan: Plan, branch?: string) =>
    plan.rounds
      .filter((round) => round.branch === branch)
      .map((round) => mapForBlock(plan, round, 0)!.versionId);
  const mapsPlayed = ({ bracket }: PaperTournament) =>
    bracket.ties.flatMap(({ round, matches }) =>
      matches.map(({ fixture }) => `${round.id} ${fixture.mapVersionId}`),
    );
  const keep = { kind: 'round', maps: [1], keepsMaps: true } as const;
  const forcesReset: Scorer = (match) =>
    match.tie === 'grand-final' ? [...match.fixture.seats] : topSeedWins(match);

  it('go round on both sides of a double elimination of 11', () => {
    const plan = planFor('double', 11);
    expect(openingsOf(plan)).toEqual([1, 2, 3, 1, 2, 3]);
    expect(openingsOf(plan, 'losers')).toEqual([2, 1, 3, 2, 1, 3]);
  });

  it('change from round to round in every format, and from each tie to those it feeds', () => {
    const format = fc.constantFrom('heats', 'single', 'double', 'round-robin', 'swiss', 'groups');
    const counts = [fc.integer({ min: 2, max: 40 }), fc.integer({ min: 2, max: 7 })] as const;
    const holds = fc.property(format, ...counts, (id, count, mapCount) => {
      const maps = range(mapCount).map((index) => ({ name: '', versionId: index + 1 }));
      const plan = { ...planFor(id, count, { thirdPlace: true }), maps };
      for (const side of [openingsOf(plan), openingsOf(plan, 'losers')])
        expect(side.filter((map, index) => map === side[index - 1])).toEqual([]);
      expect(new Set(openingsOf(plan)).size).toBe(Math.min(mapCount, openingsOf(plan).length));
      if (mapCount === 2) return;

      const { bracket } = new PaperTournament(plan);
      const openingOf = (tie: string) => mapForBlock(plan, bracket.tie(tie).round, 0);
      for (const tie of plan.ties) {
        const feeders = tie.slots.flatMap((slot) => (slot.kind === 'place' ? slot.tie : []));
        expect(feeders.map(openingOf)).not.toContain(openingOf(tie.id));
      }
    });
    fc.assert(holds, { seed: 1, numRuns: 120 });
  });

  it('and the length of a grand final reach its reset, which can then be set apart', () => {
    const paper = new PaperTournament(planFor('double', 4));
    paper.edit({ kind: 'round', round: 'grand-final', name: 'Showdown', bestOf: 3, maps: [2] });
    const reset = () => paper.play(forcesReset).bracket.tie('reset');
    expect(reset().round.name).toBe('Grand final reset');
    expect(reset().matches.map(({ fixture }) => fixture.mapVersionId)).toEqual([3, 3]);
    paper.edit({ kind: 'round', round: 'reset', bestOf: 1 });
    expect(reset().matches).toHaveLength(1);
    expect(paper.bracket.tie('grand-final').matches).toHaveLength(2);
  });

  it('kept for the final are played nowhere else, even in a latecomer’s new round', () => {
    const plan = applyEdit(planFor('double', 8, 3), { ...keep, round: 'grand-final' }, 0);
    expect(openingsOf(plan)).toEqual([1, 3, 1, 2, 2]);
    const paper = new PaperTournament(plan);
    paper.edit({ kind: 'latecomer', entryId: 99 });
    const onKept = mapsPlayed(paper.play(forcesReset)).filter((match) => match.endsWith(' 2'));
    expect(new Set(onKept)).toEqual(new Set(['grand-final 2', 'reset 2']));
  });

  it.each([
    ['a new plan', (plan: Plan) => plan],
    ['a plan of the first draw', (plan: Plan) => ({ ...plan, drawVersion: undefined })],
  ])('kept after the start of %s void only what was played on them', (_, stored) => {
    const paper = new PaperTournament(stored(planFor('groups', 4))).play(topSeedWins, 6);
    const before = mapsPlayed(paper);
    expect(paper.edit({ ...keep, round: 'final' })).toEqual(['Round 2, tie 1', 'Round 2, tie 2']);
    expect(mapsPlayed(paper.play()).filter((match) => match.endsWith(' 2'))).toEqual(['final 2']);
    paper.undo();
    expect(mapsPlayed(paper)).toEqual(before);
  });

  it('cannot be kept from a round that has no other', () => {
    const paper = new PaperTournament(planFor('single', 4));
    const final = { ...keep, round: 'final' };
    expect(() => paper.edit({ ...final, maps: null })).toThrow('Final cannot keep every map.');
    paper.edit({ kind: 'round', round: 'last-4', maps: [1] });
    expect(() => paper.edit(final)).toThrow('Semi-finals would have no map left to play on.');
  });
});
