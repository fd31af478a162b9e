import { range } from '@shared/collections';
import { scriptbotRules } from '@shared/games/scriptbot';
import { Bracket } from '@shared/tournament/bracket';
import { findFormat } from '@shared/tournament/formats/registry';
import type { Plan } from '@shared/tournament/plan';
import { standingsOf } from '@shared/tournament/standings';
import { describe, expect, it } from 'vitest';
import { planFor, resultOf, waitingMatches } from '../../support/brackets';

/**
 * Plays a plan's only tie from a script. Each word is one match, and gives entrant 1's rank,
 * then entrant 2's, and so on. The script must be used up exactly.
 */
function playTie(plan: Plan, script: string, scores: number[] = [], crasher = 0) {
  const bracket = new Bracket(plan);
  bracket.makeRulings();
  for (const ranks of script.split(' ')) {
    const [match] = waitingMatches(bracket);
    if (!match) throw new Error('The tie was decided early');
    const bySeat = (values: ArrayLike<unknown>) =>
      match.fixture.seats.map((id) => Number(values[id - 1] ?? 0));
    const statuses = match.fixture.seats.map((id) => (id === crasher ? 'crash' : 'ok'));
    bracket.apply(resultOf(match, bySeat(ranks), bySeat(scores), statuses));
    bracket.makeRulings();
  }
  if (!bracket.isFinished) throw new Error('The tie wants more matches');
  const { places, matches } = bracket.ties[0]!;
  const { entrant, reason } = places![0]!;
  return {
    winner: `${entrant}: ${reason}`,
    places,
    fixtures: matches.map(({ fixture }) => fixture),
  };
}

describe('heats', () => {
  const ones = (count: number) => Array(count).fill(1);

  it.each([
    [2, [2], ['Final']],
    [4, [4], ['Final']],
    [5, [1, 1, 1, 2], ['Heats', 'Final']],
    [6, [1, 1, 2, 2], ['Heats', 'Final']],
    [8, [2, 2, 2, 2], ['Heats', 'Final']],
    [13, [3, 3, 3, 4], ['Heats', 'Final']],
    [16, [4, 4, 4, 4], ['Heats', 'Final']],
    [17, [...ones(15), 2], ['Heats', 'Semi-finals', 'Final']],
    [64, Array(16).fill(4), ['Heats', 'Semi-finals', 'Final']],
    [65, [...ones(63), 2], ['Heats', 'Round 2', 'Semi-finals', 'Final']],
  ])('for %i entries, with byes and small heats to the earliest', (count, sizes, rounds) => {
    const plan = planFor('heats', count);
    const heats = new Bracket(plan).ties
      .filter(({ round }) => round === plan.rounds[0])
      .map(({ occupants }) => occupants.filter((occupant) => occupant !== 'bye'));
    expect(heats.map((heat) => heat.length)).toEqual(sizes);
    expect(heats.flat()).toEqual(plan.entrants.map(({ id }) => id));
    expect(plan.rounds.map(({ name }) => name)).toEqual(rounds);
    expect(new Set(plan.ties.map(({ name }) => name)).size).toBe(plan.ties.length);
  });

  it('send byes on without a match, and rank by how far each entrant got', () => {
    const bracket = new Bracket(planFor('heats', 5));
    const play = (ranks: number[]) => {
      expect(waitingMatches(bracket)).toHaveLength(1);
      const match = waitingMatches(bracket)[0]!;
      const { occupants } = bracket.tie(match.tie);
      bracket.apply(
        resultOf(
          match,
          match.fixture.seats.map((id) => ranks[occupants.indexOf(id)]!),
        ),
      );
      bracket.makeRulings();
    };
    bracket.makeRulings();
    expect(bracket.tie('final').occupants).toEqual([1, 2, 3, null]);
    play([2, 1]);
    expect(bracket.tie('final').occupants).toEqual([1, 2, 3, 5]);
    play([2, 4, 2, 1]);
    expect(
      standingsOf(bracket).map(
        ({ rank, entrant, wins, played, summary }) =>
          `${rank} ${entrant.name} ${wins}/${played} ${summary}`,
      ),
    ).toEqual([
      '1 Bot 5 2/2 1st in Final',
      '2 Bot 1 0/1 2nd in Final',
      '2 Bot 3 0/1 2nd in Final',
      '4 Bot 2 0/1 4th in Final',
      '5 Bot 4 0/1 2nd in Heat 4',
    ]);
  });
});

it('names heats of two as a knockout', () => {
  const { rounds, ties } = planFor('heats', 9, { heatSize: 2 });
  expect(rounds.map(({ name }) => name)).toEqual([
    'Round of 16',
    'Quarter-finals',
    'Semi-finals',
    'Final',
  ]);
  expect(rounds.map(({ id }) => ties.find(({ round }) => round === id)!.name)).toEqual([
    'Round of 16, tie 1',
    'Quarter-final 1',
    'Semi-final 1',
    'Final',
  ]);
});

describe('a decider', () => {
  const reasons = ({ places }: ReturnType<typeof playTie>) =>
    places!.map(({ entrant, reason }) => `${entrant}: ${reason}`);

  it('tells those who lost it why', () => {
    expect(reasons(playTie(planFor('heats', 4), '1114 1114 1114 1114'))).toEqual([
      '1: Shared 1st, ahead on seeding',
      '2: Shared 1st, behind on seeding',
      '3: Shared 1st, behind on seeding',
      '4: Finished 4th',
    ]);
  });

  it.each([
    ['heats', '11 11 11 11', 'Shared 1st'],
    ['series', '11 11 11 11 11 11', 'Won 0 of 3 matches'],
  ])('in %s puts a crashing bot last, despite its score and seeding', (format, script, record) => {
    expect(reasons(playTie(planFor(format, 2), script, [9, 1], 1))).toEqual([
      `2: ${record}, ahead with fewer failed matches`,
      `1: ${record}, behind with more failed matches`,
    ]);
  });
});

describe('a best-of', () => {
  it.each([
    ['of one', 1, '21', '2: Finished 1st'],
    ['stops at 2-0', 3, '21 21', '2: Won 2 of 2 matches'],
    ['goes on at 1-1', 3, '21 12 12', '1: Won 2 of 3 matches'],
    ['stops at 3-1', 5, '12 21 21 21', '2: Won 3 of 4 matches'],
    ['stops once draws leave too few to catch up', 5, '11 21 11 21', '2: Won 2 of 4 matches'],
    ['goes on while the leader can be caught', 3, '21 11 11', '2: Won 1 of 3 matches'],
    [
      'parts equal wins by places',
      2,
      '132 213',
      '1: Won 1 of 2 matches, ahead on finishing places',
    ],
    ['replays a shared first place', 1, '113 321', '2: Shared 1st, ahead on sudden death'],
    ['falls back on seeding', 1, '11 11 11 11', '1: Shared 1st, ahead on seeding'],
  ])('%s', (_, bestOf, script, winner) => {
    const entryCount = script.split(' ')[0]!.length;
    expect(playTie(planFor('heats', entryCount, bestOf), script).winner).toBe(winner);
  });

  it('rotates the seats on one map and seed, then moves on', () => {
    const { fixtures } = playTie(planFor('heats', 2, 3), '12 21 12');
    expect(
      fixtures.map(({ seats, mapVersionId }) => `${seats.join('')} on ${mapVersionId}`),
    ).toEqual(['12 on 1', '21 on 1', '12 on 2']);
    expect(fixtures.map(({ seed }) => seed === fixtures[0]!.seed)).toEqual([true, true, false]);
  });
});

describe('a series', () => {
  it.each([
    ['plays every map even once it is won', '21 21 21', '2: Won 3 of 3 matches'],
    ['goes to most wins, not best places', '132 132 312', '1: Won 2 of 3 matches'],
    ['counts a shared first as no win', '11 11 21', '2: Won 1 of 3 matches'],
    [
      'goes to sudden death when level',
      '12 21 11 21',
      '2: Won 1 of 3 matches, ahead on sudden death',
    ],
    [
      'goes on when a bot that is not level wins',
      '123 213 113 321 213',
      '2: Won 1 of 3 matches, ahead on sudden death',
    ],
    [
      'falls back on places after three more',
      '132 213 113 111 111 111',
      '1: Won 1 of 3 matches, ahead on finishing places',
    ],
    [
      'falls back on seeding at last',
      '11 11 11 11 11 11',
      '1: Won 0 of 3 matches, ahead on seeding',
    ],
  ])('%s', (_, script, winner) => {
    const entryCount = script.split(' ')[0]!.length;
    expect(playTie(planFor('series', entryCount), script).winner).toBe(winner);
  });

  it('tries total score before seeding', () => {
    const { winner } = playTie(planFor('series', 2), '11 11 11 11 11 11', [1, 2]);
    expect(winner).toBe('2: Won 0 of 3 matches, ahead on total score');
  });

  it('plays each map once, and changes map for each sudden-death match', () => {
    const { fixtures, places } = playTie(planFor('series', 3), '111 111 111 111 111 111');
    expect(fixtures.map(({ mapVersionId }) => mapVersionId)).toEqual([1, 2, 3, 1, 2, 3]);
    expect(fixtures.map(({ isSuddenDeath }) => isSuddenDeath)).toEqual(
      range(6).map((index) => index >= 3),
    );
    expect(new Set(fixtures.map(({ seed }) => seed)).size).toBe(6);
    expect(places!.map(({ rank }) => rank)).toEqual([1, 2, 2]);
  });

  it('objects to more entries than seats', () => {
    expect(findFormat('series').objection(scriptbotRules.game, 4, { bestOf: 1 })).toBeNull();
    expect(findFormat('series').objection(scriptbotRules.game, 5, { bestOf: 1 })).toContain(
      'Use heats instead.',
    );
  });
});

it('names the formats when asked for one that does not exist', () => {
  expect(() => findFormat('ladder')).toThrow(/no format "ladder"\. Choose heats.* series/);
});
