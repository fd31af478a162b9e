import { expect, test } from 'vitest';
import { assessGroups, groundsOf, type Played } from '@shared/grading/assessment';
import { contestsOf, type Grading, type Group } from '@shared/grading/grading';
import type { Mark } from '@shared/grading/grounds';
import { countMarks, markSheet } from '@shared/grading/mark-sheet';
import type { Attendance } from '@shared/grading/roll-call';
import { standardScheme } from '@shared/grading/scheme';
import { findGame } from '../../support/games';

const usual = {
  group: {} as Partial<Group>,
  scheme: standardScheme,
  /** Of six matches. The rest are lost. */
  wins: 6,
  rank: 2,
  isDisqualified: false,
};
type State = Partial<typeof usual>;

function assess(state: State, mark: Mark | null) {
  const { group, scheme, wins, rank, isDisqualified } = { ...usual, ...state };
  const groups = [{ id: 1, name: 'ann', author: '', versionId: 1, fault: null, mark, ...group }];
  const grading = {
    game: findGame('battleai'),
    seed: '1',
    maps: [],
    groups,
    scheme,
  } as unknown as Grading;
  const played = contestsOf(grading).map(({ key, seat }, at) => {
    const players = [0, 1].map((other) => ({ rank: (other === seat) === at < wins ? 1 : 2 }));
    return { groupId: 1, contest: key, result: { players } } as unknown as Played;
  });
  const place = { entrant: 1, rank, isChampion: rank === 1, awaitsTitle: false, isDisqualified };
  return assessGroups(grading, group.fault ? [] : played, new Map([[1, place]]))[0]!;
}

const zero: Mark = { kind: 'zero', note: 'Does not compile' };
const eighty: Mark = { kind: 'mark', value: 80, note: '' };
const givenIn = (state: State, mark: Mark) => ({
  ...mark,
  grounds: groundsOf(assess(state, null)),
});
const broken: State = { group: { fault: { kind: 'build', reason: '', output: '' } } };
const wider = {
  ...standardScheme,
  bands: { ...standardScheme.bands, passed: { min: 70, max: 100 } },
};

test.each<[string, Mark, State, State, RegExp]>([
  [
    'a fix after a zero',
    zero,
    broken,
    { group: { versionId: 2 } },
    /replaced.*Did not build.*Passed/,
  ],
  ['new files, the same outcome', eighty, {}, { group: { versionId: 2 } }, /replaced/],
  ['a new champion', eighty, {}, { rank: 1 }, /now “Won the tournament”/],
  ['a former champion', { ...eighty, value: 100 }, { rank: 1 }, {}, /was “Won the tournament”/],
  ['a wider band', eighty, {}, { scheme: wider }, /was 75 to 100, and is now 70 to 100/],
  ['another record', eighty, {}, { wins: 5 }, /now 5 won, 0 drawn and 1 lost/],
  ['a disqualification', eighty, {}, { isDisqualified: true }, /now disqualified/],
])('%s is flagged until it is confirmed', (_, mark, before, after, reason) => {
  const given = givenIn(before, mark);
  expect(assess(before, given).flag).toBeNull();
  const { heading, rows } = markSheet([assess(after, given)], []);
  expect(rows[0]![heading.indexOf('Mark')]).toBeNull();
  expect(rows[0]![heading.indexOf('Problem')]).toMatch(reason);
  expect(assess(after, givenIn(after, mark))).toMatchObject({
    flag: null,
    mark: expect.any(Number),
  });
});

test.each<[string, Mark, State]>([
  ['another place', eighty, { rank: 3 }],
  ['another band, for a zero', zero, { scheme: wider }],
  [
    'a pass rule that it still meets',
    eighty,
    { scheme: { ...standardScheme, pass: { kind: 'wins', count: 2 } } },
  ],
])('%s is no change of grounds', (_, mark, after) => {
  expect(assess(after, givenIn({}, mark)).flag).toBeNull();
});

test('a champion whose mark came from the band is flagged on losing the title', () => {
  const group = { hasHeldTitle: true };
  expect(assess({ group, rank: 1 }, null)).toMatchObject({ mark: 100, flag: null });
  expect(assess({ group }, null)).toMatchObject({ mark: null, flag: { mark: null } });
});

test('the count is of the students’ rows', () => {
  const assessments = [assess({}, givenIn({}, eighty))];
  const rollOf = (...statuses: Attendance['status'][]) =>
    statuses.map(
      (status) =>
        ({
          status,
          student: {},
          groupIds: status === 'missing' ? [] : [1],
        }) as unknown as Attendance,
    );
  expect(countMarks(assessments, [])).toEqual({ marked: 1, total: 1, strays: 0, blank: 0 });
  expect(countMarks(assessments, rollOf('found', 'found', 'missing'))).toMatchObject({
    marked: 3,
    total: 3,
  });
  expect(countMarks(assessments, rollOf('doubtful', 'missing'))).toEqual({
    marked: 1,
    total: 2,
    strays: 1,
    blank: 1,
  });
});
