import { battleaiRules } from '@shared/games/battleai';
import { parseMove } from '@shared/games/battleai/orders';
import { describe, expect, it } from 'vitest';
import { opening, playTurn, swapTeams } from '../../../support/battleai';

const ranks = (state) => battleaiRules.standings(state).map(({ rank }) => rank);

describe('move text', () => {
  it.each(['A3-B3', 'a3-b3', 'A3 B3', 'A3-B30', 'A3\0B3', 'A3-B3\ufffd!'])(
    '%j is A3-B3',
    (text) => {
      expect(parseMove(text)).toEqual({ from: { x: 0, y: 2 }, to: { x: 1, y: 2 } });
    },
  );

  it.each(['', 'A3B3', 'A3 - B3', 'A3-B6', 'F3-B3', ' A3-B3', 'A3–B3', '@0-C0'])(
    '%j is invalid, and costs nothing',
    (text) => {
      const { state, events } = playTurn(opening('A---B'), [text, 'E1-D1']);
      expect(events[0]).toMatchObject({ kind: 'invalid', seat: 0, weight: 'warning' });
      expect(state.material).toEqual([7, 3]);
    },
  );
});

it('a base aimed at itself passes, with no warning and no cost', () => {
  const before = { ...opening('Aa--B #Mb--'), material: [10, 0] };
  const { state, events } = playTurn(before, ['A1-A1', '']);
  expect(events[0]).toEqual({ kind: 'pass', seat: 0, weight: 'routine', text: '{0} passes' });
  expect(state).toMatchObject({ board: before.board, material: [12, 2] });
});

describe('an illegal move is a warning of its own kind, and does nothing', () => {
  it.each([
    ['C1-B1', 5, 'it has no piece on C1'],
    ['E1-D1', 5, 'it has no piece on E1'],
    ['B1-B1', 9, 'a base costs 10 and it has 9'],
    ['A1-C1', 3, 'a unit costs 4 and it has 3'],
    ['A1-A2', 5, 'A2 is a wall'],
    ['B1-B2', 5, 'B2 is a mine'],
    ['A1-B1', 5, 'B1 is taken by its own unit'],
    ['B1-D1', 5, 'no chain of its pieces and mines joins the two'],
    ['A1-A3', 5, 'no chain of its pieces and mines joins the two'],
    ['A1-D2', 5, 'no chain of its pieces and mines joins the two'],
    ['A1-E1', 5, 'no chain of its pieces and mines joins the two'],
  ])('%s with %i: %s', (move, material, reason) => {
    const before = { ...opening('Aa--B #Mb--'), material: [material, 0] };
    const { state, events } = playTurn(before, [move, '']);
    const text = `{0} tries ${move}, but ${reason}`;
    expect(events[0]).toEqual({ kind: 'illegal', seat: 0, weight: 'warning', text });
    expect(state).toMatchObject({ board: before.board, material: [material + 2, 2] });
  });
});

// Each team starts with 10 material. Every row is also played with the teams exchanged.
// prettier-ignore
describe.each([
  ['a base sends a unit for 4',             'A---B',       'A1-B1', '',      'Aa--B',       8, 12],
  ['a unit moves for nothing',              'Aa--B',       'B1-C1', '',      'A-a-B',       12, 12],
  ['a new base costs 10, and produces',     'Aa--B',       'B1-B1', '',      'AA--B',       4, 12],
  ['a chain bends through mines and units', 'Aa--B -MM--', 'A1-C3', '',      'Aa--B -MM-- --a--', 10, 12],
  ['a mine that is shut is still a link',   'AM--B -b---', 'A1-C1', '',      'AMa-B -b---', 8, 12],
  ['a unit wrecks its own base',            'AaA-B',       'B1-C1', '',      'A---B',       12, 12],
  ['a unit sent onto a base is paid for',   'AA--B',       'A1-B1', '',      'A---B',       8, 12],
  ['an attacked unit can leave',            'Aab-B',       'B1-C1', 'C1-D1', 'A-abB',       12, 12],
  ['two units swap places',                 'Aab-B',       'B1-C1', 'C1-B1', 'Aba-B',       12, 12],
  ['chains cross',                          'Ab--B aM---', 'A2-C2', 'B1-B3', 'A---B -Ma-- -b---', 12, 12],
  ['an attacked base still sends',          'A-aB- ----B', 'C1-D1', 'D1-E1', 'A---b ----B', 12, 8],
  ['an attacked unit builds, and dies',     'Aab-B',       'B1-C1', 'C1-C1', 'A---B',       12, 2],
  ['an attacked piece is still a link',     'A-abB',       'C1-D1', 'E1-D2', 'A---B ---b-', 12, 8],
  ['an attacked own unit is no target',     'A-abB',       'C1-D1', 'E1-D1', 'A---B',       12, 12],
  ['two arrivals die',                      'A-B--',       'A1-B1', 'C1-B1', 'A-B--',       8, 8],
  ['a square being left is a target',       'A-a-B --b--', 'C1-B1', 'C2-C1', 'Aab-B',       12, 12],
  ['a square being left is no link',        'A-abB',       'C1-C2', 'D1-B1', 'A--bB --a--', 12, 12],
  ['a base cannot be shielded',             'AaBbB',       'B1-C1', 'D1-C1', 'A---B',       12, 12],
  ['a base doubles each open mine',         'AM--B M----', '',      '',      'AM--B M----', 16, 12],
  ['pieces share a mine in full',           'AMa-B -a---', '',      '',      'AMa-B -a---', 16, 12],
  ['an enemy shuts a mine for both',        'AMb-B',       '',      '',      'AMb-B',       12, 12],
  ['a destroyed piece shuts no mine',       'AMb-B',       'A1-C1', '',      'AM--B',       10, 12],
  ['units produce with no base left',       'Ab--B ----- aM---', '', 'B1-A1', '----B ----- aM---', 11, 12],
])('%s', (_, before, first, second, after, ...material) => {
  it.each(['A', 'B'])('as team %s', (team) => {
    const sided = (text: string) => (team === 'A' ? text : swapTeams(text));
    const seated = (pair) => (team === 'A' ? pair : pair.toReversed());
    const start = { ...opening(sided(before)), material: [10, 10] };
    const { state } = playTurn(start, seated([first, second]));
    expect(state.board.join('')).toBe(sided(after).replaceAll(' ', '').padEnd(25, '-'));
    expect(state.material).toEqual(seated(material));
  });
});

describe('the end', () => {
  describe.each([0, 19])('after %i turns', (turnsPlayed) => {
    it.each([
      ['the survivor wins, whatever the points', ['A1-B1', ''], [1, 2]],
      ['two teams with no base draw', ['A1-B1', 'B1-A1'], [1, 1]],
      ['a team can destroy its own last base', ['A2-A1', ''], [2, 1]],
    ])('%s', (_, moves, expected) => {
      const before = { ...opening('AB--- a----'), material: [5, 99], turnsPlayed };
      const { state } = playTurn(before, moves);
      expect(battleaiRules.waitingOn(state)).toEqual([]);
      expect(ranks(state)).toEqual(expected);
    });
  });

  it.each([
    ['A---B', [65, 65], [1, 1]],
    ['A--bB', [65, 67], [2, 1]],
  ])('on %s, turn 20 produces and points decide', (map, points, expected) => {
    let state = opening(map);
    while (battleaiRules.waitingOn(state).length > 0) state = playTurn(state, ['', '']).state;
    expect(battleaiRules.turns(state)).toBe(20);
    expect(battleaiRules.standings(state).map(({ score }) => score)).toEqual(points);
    expect(ranks(state)).toEqual(expected);
  });

  const raid = { kind: 'lines', lines: ['B1-A1'] } as const;
  it.each([
    [{ kind: 'timeout' }, raid, [2, 1]],
    [raid, { kind: 'crash' }, [1, 2]],
    [{ kind: 'crash' }, { kind: 'timeout' }, [1, 1]],
  ] as const)('%j against %j is a forfeit, and the turn is not played', (a, b, expected) => {
    const before = opening('ABB--');
    const { state, events } = battleaiRules.advance(before, [a, b]);
    expect(state).toMatchObject({ board: before.board, material: [5, 5], turnsPlayed: 0 });
    expect(battleaiRules.waitingOn(state)).toEqual([]);
    expect(ranks(state)).toEqual(expected);
    expect(events[0]!.text).toMatch(/, and forfeits$/);
    expect([before, state].map((each) => battleaiRules.turns(each))).toEqual([1, 0]);
  });
});

it('gives team B the board as it is', () => {
  const { state } = playTurn(opening('A---B'), ['A1-B1', '']);
  expect(battleaiRules.prompt(state, 1).stdin).toBe(`B 2\n3 7\nAa--B\n${'-----\n'.repeat(4)}`);
});

it('tells a turn in plain words', () => {
  const { events } = playTurn(opening('AMMBb'), ['A1-D1', 'E1-E2']);
  expect(events.map(({ text }) => text)).toEqual([
    '{0} sends a new unit from A1 to D1 by way of B1 and C1',
    '{1} moves a unit from E1 to E2',
    "{0} destroys {1}'s base on D1",
    '{1} has no base left',
  ]);
});
