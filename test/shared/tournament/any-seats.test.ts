import { range } from '@shared/collections';
import type { Game } from '@shared/games/game';
import { scriptbotRules } from '@shared/games/scriptbot';
import { InputError } from '@shared/input-error';
import { Random } from '@shared/random';
import type { EditRequest } from '@shared/tournament/edits/edit';
import { shortTiesOf } from '@shared/tournament/forecast';
import { formatsFor } from '@shared/tournament/formats/registry';
import { championsOf } from '@shared/tournament/standings';
import { expect, test } from 'vitest';
import { planFor } from '../../support/brackets';
import { PaperTournament, type Scorer } from '../../support/paper-tournament';
import { pick } from '../../support/plausible-lines';

const gameFor = (min: number, max: number): Game => ({
  ...scriptbotRules.game,
  name: 'Tally',
  seats: { min, max },
});
const seatRanges = range(8).flatMap((top) => range(top + 1).map((low) => [low + 1, top + 1]));

function scorerFor({ seats }: Game, random: Random): Scorer {
  return ({ fixture }) => {
    expect(fixture.seats.length).toBeGreaterThanOrEqual(seats.min);
    expect(fixture.seats.length).toBeLessThanOrEqual(seats.max);
    return fixture.seats.map(() => random.below(1e6));
  };
}

function heatsOf(min: number, max: number, count: number, options = {}) {
  const { rounds, ties } = planFor('heats', count, options, '1', gameFor(min, max));
  const sizeOf = ({ slots, advance }: (typeof ties)[number]) =>
    slots.some(({ kind }) => kind === 'bye') ? 'bye' : `${slots.length}>${advance}`;
  return rounds.map(({ id }) =>
    ties
      .filter(({ round }) => round === id)
      .map(sizeOf)
      .join(' '),
  );
}

test('offers the formats that suit the seats', () => {
  const idsFor = (min: number, max: number) => formatsFor(gameFor(min, max)).map(({ id }) => id);
  expect(idsFor(1, 1)).toEqual(['leaderboard']);
  expect(idsFor(3, 6)).toEqual(['heats', 'series']);
  expect(idsFor(1, 4)).toHaveLength(8);
});

test.each([
  ['single', 8, {}, 'one against one, and a match of Tally needs at least 3 bots'],
  ['leaderboard', 8, {}, 'for games played alone'],
  ['series', 2, {}, 'needs at least 3 bots, and there are only 2 entries'],
  ['heats', 8, { heatSize: 2 }, 'a heat cannot hold only 2'],
  ['heats', 8, { advance: 1 }, 'If 1 advances from each heat, too few are left'],
])('refuses %s for %i, with %o, in a game for three to six', (format, count, options, why) => {
  expect(() => planFor(format, count, options, '1', gameFor(3, 6))).toThrow(why);
});

test('fills heats, and sends on half of each or as many as the next round needs', () => {
  expect(heatsOf(2, 8, 9)).toEqual(['4>2 5>2', '4>1']);
  expect(heatsOf(2, 8, 16, { advance: 1 })).toEqual(['8>1 8>1', '2>1']);
  expect(heatsOf(3, 6, 7)).toEqual(['3>2 4>2', '4>1']);
  expect(heatsOf(4, 4, 5)).toEqual(['bye 4>3', '4>1']);
  expect(heatsOf(4, 4, 16)).toEqual(['4>2 4>2 4>2 4>2', '4>2 4>2', '4>1']);
});

test('a heat that a withdrawal leaves too small is decided by seeding', () => {
  const paper = new PaperTournament(planFor('heats', 4, 1, '1', gameFor(4, 4)));
  paper.edit({ kind: 'exit', entrant: 1, exit: 'withdrawn', isRetroactive: false });
  expect(paper.order).toEqual([2, 3, 4, 1]);
  expect(paper.bracket.tie('final').places![0]!.reason).toContain('too few were left');
});

test.each(seatRanges)('every format for %i to %i seats ends, whatever is changed', (min, max) => {
  const [game, random] = [gameFor(min, max), Random.forPurpose(`${min}${max}`, 'seats')];
  const scorer = scorerFor(game, random);
  for (const { id: format } of formatsFor(game)) {
    for (const _ of range(format === 'heats' ? 12 : 1)) {
      const fewest = Math.max(min, 2);
      const spare = { series: max - fewest, heats: 30 }[format] ?? 5;
      const count = fewest + random.below(spare + 1);
      const heatSize = format === 'heats' ? fewest + random.below(max - fewest + 1) : undefined;
      const paper = new PaperTournament(planFor(format, count, { heatSize }, '1', game));
      for (const step of range(4)) {
        expect(shortTiesOf(paper.bracket.plan)).toEqual([]);
        paper.play(scorer, random.below(3));
        const { ties, entrants } = paper.bracket.plan;
        const seat = () => ({ tie: pick(random, ties).id, slot: random.below(max) });
        const entrant = pick(random, entrants).id;
        const request = pick<EditRequest>(random, [
          { kind: 'latecomer', entryId: 100 + step },
          { kind: 'move', from: seat(), to: seat() },
          { kind: 'exit', entrant, exit: 'disqualified', isRetroactive: step % 2 === 0 },
        ]);
        try {
          paper.edit(request);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }
      expect(championsOf(paper.play(scorer).bracket)).toHaveLength(1);
    }
  }
});
