import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum } from '@shared/collections';
import { rankByMerit } from '@shared/ranking';
import type { FinalPlace } from '@shared/records/tournaments';
import { raceOf } from '@shared/season/race';
import { readBest, readPoints, type Scoring } from '@shared/season/season';
import { type Contender, type SeasonTable, seasonStandingsOf } from '@shared/season/standings';
import { seasonScene } from '@shared/show/season-scene';

const letters = 'ABCDEFGHIJKL';
const people = Array.from(letters, (name, id): Contender => ({
  kind: 'person',
  id,
  name,
  label: name,
  author: name,
}));
/** Each person has two entries: a capital letter and a small one. */
const contenders = new Map(
  people.flatMap((person) =>
    [person.name, person.name.toLowerCase()].map((one) => [one.charCodeAt(0), person] as const),
  ),
);

/** "A BC D!" is A first, B and C joint second, and D disqualified. "" is not finished. */
function placesIn(night: string): FinalPlace[] {
  const places: FinalPlace[] = [];
  for (const group of night.split(' ')) {
    const [rank, exit] = [places.length + 1, group.endsWith('!') ? 'disqualified' : null] as const;
    for (const letter of group.replace('!', ''))
      places.push({ entryId: letter.charCodeAt(0), rank, exit });
  }
  return places;
}

function seasonOf(nights: FinalPlace[][], rules: Partial<Scoring> = {}): SeasonTable {
  const scoring = { points: [10, 6, 4, 2], best: null, ...rules };
  return {
    ...scoring,
    name: 'Spring',
    nights: nights.map(({ length }, tournamentId) => ({
      tournamentId,
      name: 'Night',
      createdAt: 0,
      isFinished: length > 0,
    })),
    standings: seasonStandingsOf(scoring, nights, contenders),
    entryNames: new Map(),
  };
}

const season = (nights: string[], rules = {}) => seasonOf(nights.map(placesIn), rules);

describe('a season’s standings', () => {
  it.each([
    ['places past the list earn nothing', ['A B C D E F'], {}, '1A10 2B6 3C4 4D2 5E0 5F0'],
    ['a shared place shares its points', ['A B CD'], {}, '1A10 2B6 3C3 3D3'],
    ['a share can reach past the list', ['A B C DEFG'], {}, '1A10 2B6 3C4 4D0.5 4E0.5 4F0.5 4G0.5'],
    ['a title can be shared', ['AB C'], {}, '1A8 1B8 3C4'],
    ['a second entry keeps its place, and earns nothing', ['A a B'], {}, '1A10 2B4'],
    ['a second entry takes its part of a shared place', ['A B aC'], {}, '1A10 2B6 3C3'],
    ['the disqualified earn nothing', ['A B C!'], {}, '1A10 2B6 3C0'],
    ['nights add up, whichever entry played', ['A B', 'b a C'], {}, '1A16 1B16 3C4'],
    ['only the best nights count', ['A B', 'B A', 'C B A'], { best: 1 }, '1A10 1B10 1C10'],
    ['an unfinished night gives nothing', ['A B', ''], {}, '1A10 2B6'],
    ['an empty season lists nobody', [], {}, ''],
    [
      'shares that add up to a whole are level with it',
      ['A', ...range(10).map(() => 'BCDEFGHIJK')],
      { points: [1] },
      Array.from('ABCDEFGHIJK', (name) => `1${name}1`).join(' '),
    ],
  ])('%s', (_, nights, rules, expected) => {
    const rows = season(nights, rules).standings;
    expect(rows.map((row) => `${row.rank}${row.contender.name}${row.points}`).join(' ')).toBe(
      expected,
    );
  });

  it('marks the nights that count, and of two equal ones keeps the earlier', () => {
    const { standings } = season(['B A', 'A B', 'B A'], { best: 2 });
    expect(standings[1]!.contributions.map(({ isCounted }) => isCounted)).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('says who climbed through the latest finished night, and not a newcomer', () => {
    const { standings } = season(['A B C', 'C D B A', '']);
    expect(standings.map(({ contender, climb }) => [contender.name, climb])).toEqual([
      ['C', 2],
      ['A', -1],
      ['B', -1],
      ['D', 0],
    ]);
  });

  const anyNight = fc.array(fc.nat(4), { maxLength: letters.length }).map((scores) =>
    rankByMerit(scores.map((score) => [score]))
      .map((rank, index) => ({ entryId: letters.charCodeAt(index), rank, exit: null }))
      .toSorted((one, other) => one.rank - other.rank),
  );
  const anyNights = fc.array(anyNight, { minLength: 1, maxLength: 6 });
  const anyPoints = fc.array(fc.nat(30), { minLength: 1, maxLength: 14 });
  const runs = { seed: 1, numRuns: 100 };

  it('hands out exactly the points of the places that were taken', () => {
    fc.assert(
      fc.property(anyNights, anyPoints, (nights, points) => {
        const { standings } = seasonOf(nights, { points });
        const offered = sum(nights.map(({ length }) => sum(points.slice(0, length))));
        expect(sum(standings.map((standing) => standing.points))).toBeCloseTo(offered, 5);
      }),
      runs,
    );
  });

  it('draws a race that passes through each earlier table, inside its plot', () => {
    const anyBest = fc.option(fc.integer({ min: 1, max: 3 }));
    fc.assert(
      fc.property(anyNights, anyPoints, anyBest, (nights, points, best) => {
        const whole = seasonOf(nights, { points, best });
        fc.pre(whole.standings.length > 0);
        const finished = nights.filter(({ length }) => length > 0);
        const { lines, pointMarks } = raceOf(whole, whole.standings.at(-1));
        for (const [index, { standing, path, labelY }] of lines.entries()) {
          for (const [count, { y }] of path.entries()) {
            const then = seasonOf(finished.slice(0, count), { points, best }).standings;
            const total = then.find(({ contender }) => contender === standing.contender)?.points;
            expect((1 - y) * pointMarks.at(-1)!.points).toBeCloseTo(total ?? 0, 5);
            expect(y).toBeGreaterThan(-1e-9);
          }
          expect(labelY - (lines[index - 1]?.labelY ?? -0.06)).toBeGreaterThan(0.059);
          expect(labelY).toBeLessThanOrEqual(1);
        }
      }),
      runs,
    );
  });

  it('finds room on the projector for a winner from far down the table', () => {
    const nights = [...range(3).map(() => 'A B C D E F G H I'), 'L A'];
    const { lines } = seasonScene(season(nights, { points: range(10).map((n) => 20 - n) }));
    expect(lines.map(({ contestant }) => contestant.name).join('')).toBe('ABCDEFGL');
    expect(lines[1]).toMatchObject({ figures: [null, 57], latest: null });
    expect(lines[7]).toMatchObject({
      rank: 10,
      figures: [20, 20],
      latest: 'won-tonight',
      followsGap: true,
    });
  });
});

describe('what is typed for a season', () => {
  it.each(['10,6,0.5', ' 10, 6, 0.5, ', '10 6 0.5'])('reads the points %j', (typed) => {
    expect(readPoints(typed)).toEqual([10, 6, 0.5]);
  });

  it.each([
    ['', 'Give a number for each place'],
    ['10,,4', 'Give a number for each place'],
    ['10,-1', '"-1" is not a number'],
    ['1e3', '"1e3" is not a number'],
    ['1000001', 'from 0 to 1000000'],
    ['1,'.repeat(1025), 'At most 1,024 places'],
  ])('refuses the points %#', (typed, message) => {
    expect(() => readPoints(typed)).toThrow(message);
  });

  it.each(['0', '-1', '1.5', 'two', ''])('refuses %j best nights', (typed) => {
    expect(() => readBest(typed)).toThrow('best nights must be from 1');
  });
});
