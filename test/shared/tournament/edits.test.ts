import { objectionToUndo } from '@shared/tournament/edits/standing-edits';
import { standingsOf } from '@shared/tournament/standings';
import { describe, expect, it } from 'vitest';
import { planFor, waitingMatches } from '../../support/brackets';
import { PaperTournament, topSeedWins } from '../../support/paper-tournament';

const finished = (format: string, count: number, options = {}) =>
  new PaperTournament(planFor(format, count, options)).play();
const upset = [
  { rank: 2, score: 0 },
  { rank: 1, score: 0 },
];
const due = ({ bracket }: PaperTournament) =>
  waitingMatches(bracket).map(({ tie, fixture }) => `${tie} ${fixture.seats.join()}`);

describe('overruling', () => {
  it("voids only the new winner's way onward, and undoing it brings everything back", () => {
    const paper = finished('single', 8);
    const { order } = paper;
    const voided = paper.edit({ kind: 'overrule', tie: 'last-8-1', fixture: 1, verdicts: upset });
    expect(voided).toEqual(['Semi-final 1', 'Final']);
    expect(due(paper)).toEqual(['last-4-1 4,8']);
    expect(paper.play().order[0]).toBe(2);
    expect(paper.undo()).toEqual(['Semi-final 1', 'Final']);
    expect([due(paper), paper.order]).toEqual([[], order]);
  });

  it('calls for the decider that a best-of now needs', () => {
    const paper = finished('single', 2, { bestOf: 3 });
    expect(paper.edit({ kind: 'overrule', tie: 'final', fixture: 1, verdicts: upset })).toEqual([]);
    expect(waitingMatches(paper.bracket).map(({ fixture }) => fixture.number)).toEqual([3]);
  });

  it('changes the points of a Swiss, and none of its pairings', () => {
    const paper = finished('swiss', 8);
    expect(paper.edit({ kind: 'overrule', tie: 'round-1-1', fixture: 1, verdicts: upset })).toEqual(
      [],
    );
    expect(paper.bracket.isFinished).toBe(true);
    expect(paper.bracket.table('swiss').rows.find(({ entrant }) => entrant === 1)!.points).toBe(2);
  });
});

it('a replay with the same outcome restores the later rounds unplayed', () => {
  const paper = finished('single', 4);
  expect(paper.edit({ kind: 'replay', tie: 'last-4-2', fixture: 1 })).toEqual([
    'Semi-final 2',
    'Final',
  ]);
  expect(paper.play(topSeedWins, 1).bracket.isFinished).toBe(true);
});

it('a longer best-of keeps the matches already played', () => {
  const paper = finished('single', 2);
  expect(paper.edit({ kind: 'round', round: 'final', bestOf: 3, name: 'Showdown' })).toEqual([]);
  expect(due(paper)).toEqual(['final 2,1']);
});

describe('a swap', () => {
  const swap = { kind: 'swap', entrant: 1, versionId: 1001 } as const;

  it('from now on keeps what is decided, and plays the rest with the new version', () => {
    const paper = new PaperTournament(planFor('single', 4)).play(topSeedWins, 2);
    expect(paper.edit({ ...swap, isRetroactive: false })).toEqual([]);
    expect(waitingMatches(paper.bracket).map(({ versionIds }) => versionIds)).toEqual([
      [1001, 2000],
    ]);
    expect(paper.play().undo()).toEqual(['Final']);
  });

  it("from the start voids that entrant's ties alone", () => {
    expect(finished('round-robin', 6).edit({ ...swap, isRetroactive: true })).toHaveLength(5);
  });
});

describe('an exit', () => {
  it('gives the next opponent a walkover', () => {
    const paper = new PaperTournament(planFor('single', 4)).play(topSeedWins, 2);
    expect(
      paper.edit({ kind: 'exit', entrant: 1, exit: 'withdrawn', isRetroactive: false }),
    ).toEqual([]);
    expect(paper.bracket.tie('final').places!.map(({ reason }) => reason)).toEqual([
      'Had a walkover',
      'Withdrew',
    ]);
    expect(paper.order).toEqual([2, 1, 3, 4]);
  });

  it('from the start lets the beaten back in, and puts the disqualified last', () => {
    const paper = finished('single', 4);
    paper.edit({ kind: 'exit', entrant: 1, exit: 'disqualified', isRetroactive: true });
    expect(due(paper)).toEqual(['final 4,2']);
    expect(standingsOf(paper.play().bracket).at(-1)).toMatchObject({
      rank: 4,
      summary: 'Disqualified',
    });
  });
});

describe('a latecomer', () => {
  it.each([
    ['takes the lowest bye', 'single', 6, 2, ['last-8-3 2,7'], []],
    ['plays in against the last seed', 'single', 8, 4, ['last-16-2 9,8'], ['Quarter-final 1']],
    ['plays in for a seat in a full heat', 'heats', 16, 4, ['play-in-1 17,16'], ['Heat 4']],
    ['meets everyone in a league', 'round-robin', 2, 1, ['league-2-3 3,2', 'league-1-3 1,3'], []],
    ['joins the smallest group', 'groups', 5, 4, ['group-a-2-3 6,4', 'group-a-1-3 1,6'], []],
  ])('%s', (_, format, count, played, ownTies, voided) => {
    const paper = new PaperTournament(planFor(format, count)).play(topSeedWins, played);
    expect(paper.edit({ kind: 'latecomer', entryId: 99 })).toEqual(voided);
    const isOwn = (match: string) =>
      match
        .split(' ')[1]!
        .split(',')
        .includes(String(count + 1));
    expect(due(paper).filter(isOwn)).toEqual(ownTies);
  });

  it('joins a Swiss from its next round, and must be undone after what builds on it', () => {
    const paper = new PaperTournament(planFor('swiss', 8)).play(topSeedWins, 5);
    expect(paper.edit({ kind: 'latecomer', entryId: 99 })).toEqual([]);
    const { ties } = paper.play().bracket;
    expect(
      ties.filter(({ occupants }) => occupants.includes(9)).map(({ round }) => round.id),
    ).toEqual(['round-3']);
    paper.edit({ kind: 'exit', entrant: 9, exit: 'withdrawn', isRetroactive: false });
    expect(objectionToUndo(paper.bracket.edits, 1)).toContain('First undo: Bot 99 withdraws');
  });
});

it.each([
  [{ kind: 'latecomer', entryId: 2 }, 'Bot 2 is already in this tournament.'],
  [{ kind: 'replay', tie: 'final', fixture: 1 }, 'That match has not been played.'],
  [{ kind: 'swap', entrant: 1, versionId: 2001, isRetroactive: true }, 'not a version of Bot 1'],
  [{ kind: 'round', round: 'final', maps: [] }, 'Final needs at least one map.'],
  [
    { kind: 'move', from: { tie: 'last-4-1', slot: 0 }, to: { tie: 'final', slot: 0 } },
    'This seat is decided by an earlier result, and cannot be changed.',
  ],
])('refuses %o', (request, message) => {
  expect(() => new PaperTournament(planFor('single', 4)).edit(request as never)).toThrow(message);
});

it('explains a table decider, and lets a tie be drawn', () => {
  // 1 beats 2, 2 beats 3, and 3 draws with 1.
  const scores: Record<string, number[]> = { '2,1': [0, 1], '3,2': [0, 1], '1,3': [0, 0] };
  const paper = new PaperTournament(planFor('round-robin', 3)).play(
    ({ fixture }) => scores[fixture.seats.join()]!,
  );
  expect(paper.bracket.table('league').rows.map(({ reason }) => reason)).toEqual([
    '1.5 points',
    '1 point',
    '0.5 points',
  ]);
  const level = new PaperTournament(planFor('round-robin', 4)).play(({ fixture: { seats } }) =>
    seats.map((id) => (seats.includes(1) && seats.includes(4) ? id : -id)),
  );
  expect(
    level.bracket
      .table('league')
      .rows.map(({ reason }) => reason)
      .slice(0, 2),
  ).toEqual(['2 points, ahead on head-to-head', '2 points, behind on head-to-head']);
});
