import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import { expect, test } from 'vitest';
import { range } from '@shared/collections';
import { planFor } from '../../support/brackets';
import { PaperTournament } from '../../support/paper-tournament';

/** Its `Status.Ready`. */
const ready = 2;

/** Who wins between two seeds. It is not transitive, so a different draw gives different meetings. */
const winnerOf = (first: number, second: number) =>
  (first * second + first + second) % 3 === 0 ? Math.max(first, second) : Math.min(first, second);
const meeting = (seeds: readonly number[]) => seeds.toSorted((a, b) => a - b).join(' v ');

function playedByUs(format: string, count: number) {
  const paper = new PaperTournament(planFor(format, count, { thirdPlace: true })).play(
    ({ fixture: { seats } }) =>
      seats.map((seed) => Number(seed === winnerOf(seats[0]!, seats[1]!))),
  );
  const meetings = paper.bracket.ties.flatMap(({ matches }) =>
    matches.map(({ fixture }) => meeting(fixture.seats)),
  );
  return meetings.toSorted();
}

async function playedByThem(type: 'single_elimination' | 'double_elimination', count: number) {
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  const size = 2 ** Math.ceil(Math.log2(count));
  await manager.create.stage({
    tournamentId: 0,
    name: 'Cross-check',
    type,
    seeding: range(size).map((index) => (index < count ? String(index + 1) : null)),
    settings: {
      // Where losers drop in is a matter of convention, so it is told ours.
      seedOrdering: [
        'inner_outer',
        ...(type === 'double_elimination'
          ? (['natural', 'reverse', 'reverse_half_shift', 'half_shift'] as const)
          : []),
      ],
      grandFinal: 'double',
      consolationFinal: type === 'single_elimination',
    },
  });
  const meetings: string[] = [];
  for (;;) {
    const matches = (await manager.storage.select('match'))!;
    const match = matches.find(({ status }) => status === ready);
    // It offers the reset even after the unbeaten finalist has won.
    const isOver = type === 'double_elimination' && matches.at(-2)!.opponent1?.result === 'win';
    if (!match || isOver) return meetings.toSorted();
    const [first, second] = [match.opponent1, match.opponent2].map((side) => Number(side!.id) + 1);
    meetings.push(meeting([first!, second!]));
    const side = winnerOf(first!, second!) === first ? 'opponent1' : 'opponent2';
    await manager.update.match({ id: match.id, [side]: { result: 'win' } });
  }
}

test.each([4, 5, 6, 7, 8, 11, 13, 16, 23, 32])(
  '%i entries meet as brackets-manager has them meet',
  async (count) => {
    expect(playedByUs('single', count)).toEqual(await playedByThem('single_elimination', count));
    expect(playedByUs('double', count)).toEqual(await playedByThem('double_elimination', count));
  },
);
