import { expect, test } from 'vitest';
import { range } from '@shared/collections';
import { Random } from '@shared/random';
import { type Contender, nextLineUp, rateSoloScores } from '@shared/room/ladder';

const contender = (matches: number) => ({ matches, met: new Map<Contender, number>() });
const isDue = ({ matches }: Contender) => matches < 50;

function playUntilRest(field: ReturnType<typeof contender>[], seats: number) {
  const random = new Random(1n);
  const lineUps = [];
  while (field.some(isDue)) {
    const fewest = Math.min(...field.map(({ matches }) => matches));
    const lineUp = nextLineUp(field, seats, random, isDue);
    expect(Math.min(...lineUp.map(({ matches }) => matches))).toBe(fewest);
    for (const one of new Set(lineUp)) {
      one.matches++;
      for (const other of new Set(lineUp)) one.met.set(other, (one.met.get(other) ?? 0) + 1);
    }
    lineUps.push(lineUp);
  }
  return lineUps;
}

test.each([1, 2, 4, 8])('with %i seats, everyone gets 50 matches and few more', (seats) => {
  const field = range(20).map(() => contender(0));
  const lineUps = playUntilRest(field, seats);
  expect(lineUps.every((lineUp) => new Set(lineUp).size === seats)).toBe(true);
  expect(lineUps.length * seats).toBeLessThan(1.25 * 20 * 50);
});

test('two newcomers meet the whole field, in either seat', () => {
  const [first, second] = [contender(0), contender(0)];
  const lineUps = playUntilRest([first, second, ...range(8).map(() => contender(50))], 2);
  expect(first.met.size).toBe(10);
  expect(first.met.get(second)).toBeLessThan(10);
  expect(new Set(lineUps.map((lineUp) => lineUp.indexOf(first)))).toEqual(new Set([-1, 0, 1]));
});

test('too few bots take two seats each', () => {
  const field = [contender(0), contender(0)];
  const lineUp = nextLineUp(field, 4, new Random(1n), isDue);
  expect(field.map((one) => lineUp.filter((seated) => seated === one).length)).toEqual([2, 2]);
});

test('solo runs are held against others on the same map', () => {
  const runs = [
    { player: 1, map: 1, score: 9 },
    { player: 2, map: 1, score: 5 },
    { player: 3, map: 2, score: 900 },
    { player: 4, map: 2, score: 900 },
  ];
  const elos = new Map(rateSoloScores(runs).map(({ player, elo }) => [player, Math.round(elo)]));
  expect([1, 2, 3, 4].map((player) => elos.get(player))).toEqual([1589, 1411, 1500, 1500]);
});
