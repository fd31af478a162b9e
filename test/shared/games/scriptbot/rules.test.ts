import { describeEvent } from '@shared/games/events';
import type { GameEvent, Reply } from '@shared/games/rules';
import { scriptbotRules } from '@shared/games/scriptbot';
import { InputError } from '@shared/input-error';
import { describe, expect, it } from 'vitest';
import { corridor } from '../../../support/scriptbot';

const timeout: Reply = { kind: 'timeout' };
const crash: Reply = { kind: 'crash' };
const times = (count: number, reply: string | Reply) => Array(count).fill(reply);

/** Plays replies in a corridor one cell high, in id order unless the settings say otherwise. */
function play(row: string, replies: (string | Reply)[], settings = {}) {
  let state = scriptbotRules.start({
    seats: row.match(/\d/g)!.length,
    map: corridor(row),
    seed: '0',
    settings: { order: '1234', ...settings },
  });
  const events: GameEvent[] = [];
  for (const reply of replies) {
    if (!state.turn) throw new Error('The match ended early');
    const step = scriptbotRules.advance(state, [
      typeof reply === 'string' ? { kind: 'lines', lines: [reply] } : reply,
    ]);
    state = step.state;
    events.push(...step.events);
  }
  const standings = scriptbotRules.standings(state);
  return {
    state,
    // No bot sits in seat -1, so every bot is shown by its id.
    row: scriptbotRules.prompt(state, -1).files!.map!.split('\n')[1]!.slice(1, -1),
    next: state.turn && `bot ${state.turn.seat + 1}, ${state.turn.energy} EP`,
    ranks: standings.map(({ rank }) => rank),
    stats: standings.map(({ stats }) => `${stats.hp}/${stats.damageDealt}/${stats.damageTaken}`),
    said: events.map((event) => describeEvent(event, ['A', 'B', 'C', 'D'])).at(-1),
  };
}

describe('a command', () => {
  // prettier-ignore
  it.each([
    ['a move costs its steps',        '1    2',  'MOVE E 3',      '   1 2',  8,  'A moves 3 cells east'],
    ['a bot stops a move',            '1  2',    'MOVE E 9',      '  12',    9,  'A moves 2 cells east'],
    ['a wall stops a move',           ' 1 2',    'MOVE W 9',      '1  2',    10, 'A moves 1 cell west'],
    ['a blocked move is free',        '1 2',     'MOVE N 1',      '1 2',     11, 'A cannot move north'],
    ['a move of 0 does nothing',      '1 2',     'MOVE E 0',      '1 2',     11, 'A cannot move east'],
    ['case and spaces do not matter', '1 2',     ' move \t e 01', ' 12',     10, 'A moves 1 cell east'],
    ['a push moves both',             '12   ',   'PUSH E 2',      '  12 ',   9,  'A shoves B 2 cells east'],
    ['a wall stops a push',           '12 ',     'PUSH E 9',      ' 12',     10, 'A shoves B 1 cell east'],
    ['a third bot stops a push',      '12 3 ',   'PUSH E 9',      ' 123 ',   10, 'A shoves B 1 cell east'],
    ['a blocked push is free',        '12',      'PUSH E 1',      '12',      11, 'A cannot push B'],
    ['a push at nobody is free',      '1 2',     'PUSH E 1',      '1 2',     11, 'A pushes east at nobody'],
    ['a trap ends a push',            '12 ! 3',  'PUSH E 9',      '  1! 3',  9,  'A shoves B into a trap'],
    ['a hit costs 1',                 '12',      'ATTACK E',      '12',      10, 'A hits B, down to 9 HP'],
    ['so does a miss',                '1 2',     'ATTACK E',      '1 2',     10, 'A swings east at nobody'],
  ])('%s', (_, before, command, row, energy, said) => {
    expect(play(before, [command])).toMatchObject({ row, next: `bot 1, ${energy} EP`, said });
  });

  it.each([
    ['MOVE E 99', `1${' '.repeat(12)}2`, `${' '.repeat(11)}1 2`],
    [`MOVE E ${'9'.repeat(400)}`, `1${' '.repeat(12)}2`, `${' '.repeat(11)}1 2`],
    ['PUSH E 99', `12${' '.repeat(11)}!`, `${' '.repeat(11)}12!`],
  ])('stops when the energy runs out (%#)', (command, before, row) => {
    expect(play(before, [command])).toMatchObject({ row, next: 'bot 2, 11 EP' });
  });

  // prettier-ignore
  it.each([
    '', 'MOVE', 'MOVE E', 'MOVE E -1', 'MOVE E +1', 'MOVE E 1.5', 'MOVE E 1e1', 'MOVE E ١',
    'MOVE EAST 1', 'MOVE E 1 now', 'ATTACK', 'ATTACK E 1', 'PASS E', 'paß', 'ATTACK constructor',
  ])('%j is invalid, and costs a call but no energy', (line) => {
    const { row, state, said } = play('1  2', [line]);
    expect(row).toBe('1  2');
    expect(state.turn).toEqual({ seat: 0, energy: 11, calls: 1 });
    expect(said).toContain('instead of MOVE, PUSH, ATTACK or PASS');
  });

  it("cannot put another bot's name into the commentary", () => {
    expect(play('12', ['{1}']).said).not.toContain('"B"');
  });
});

describe('a turn', () => {
  it.each([
    ['ends on a pass, and no energy carries over', ['PASS', 'PASS'], 'bot 1, 11 EP'],
    ['goes on after 10 calls', times(10, 'nonsense'), 'bot 1, 11 EP'],
    ['ends after 11 calls', times(11, 'nonsense'), 'bot 2, 11 EP'],
    ['goes on after a crash', [crash], 'bot 1, 11 EP'],
    ['ends after 11 crashes', times(11, crash), 'bot 2, 11 EP'],
    ['ends on a timeout', [timeout], 'bot 2, 11 EP'],
    ['has 10 EP for a bot that heals', ['ATTACK E', 'PASS'], 'bot 2, 10 EP'],
    ['still comes after two timeouts', [timeout, 'PASS', timeout, 'PASS'], 'bot 1, 11 EP'],
  ])('%s', (_, replies, next) => {
    expect(play('12', replies).next).toBe(next);
  });

  it('is skipped after three timeouts, but the bot still heals', () => {
    const threeTimeouts = [timeout, 'PASS', timeout, 'PASS', timeout];
    expect(play('12', threeTimeouts).said).toContain('will not be called again');
    expect(play('12', [...threeTimeouts, ...times(3, 'ATTACK W'), 'PASS'])).toMatchObject({
      next: 'bot 2, 11 EP',
      stats: ['8/0/3', '10/3/0'],
    });
  });

  it('ends when the bot walks into a trap, which stays', () => {
    expect(play('1! 23', ['MOVE E 2'])).toMatchObject({
      row: ' ! 23',
      next: 'bot 2, 11 EP',
      stats: ['0/0/0', '10/0/0', '10/0/0'],
    });
  });
});

describe('the result', () => {
  it.each([
    [
      'a knockout ends the match at once',
      '12',
      times(10, 'ATTACK E'),
      ['10/10/0', '0/0/10'],
      [1, 2],
    ],
    [
      'a trap deals the HP left, and adds none taken',
      '12!',
      ['ATTACK E', 'PUSH E 1'],
      ['10/10/0', '0/0/1'],
      [1, 2],
    ],
    ['equals share a rank', '123', times(3, 'PASS'), times(3, '10/0/0'), [1, 1, 1]],
    [
      'damage dealt, then most damage taken, part equal HP',
      '123',
      ['ATTACK E', ...times(3, 'PASS')],
      ['10/1/0', '10/0/1', '10/0/0'],
      [1, 2, 3],
    ],
    [
      'HP comes before damage',
      '12 3',
      ['ATTACK E', 'PASS', 'ATTACK W', 'PASS', 'PASS'],
      ['9/1/1', '10/1/1', '10/0/0'],
      [3, 1, 2],
    ],
    [
      'the later death ranks higher',
      '1!2 3',
      ['MOVE E 1', 'MOVE W 1'],
      ['0/0/0', '0/0/0', '10/0/0'],
      [3, 2, 1],
    ],
  ])('%s', (_, row, replies, stats, ranks) => {
    expect(play(row, replies, { rounds: 1 })).toMatchObject({ next: null, stats, ranks });
  });

  it('comes after 100 rounds', () => {
    const { next, state } = play('12', times(200, 'PASS'));
    expect([next, scriptbotRules.turns(state)]).toEqual([null, 100]);
  });

  it('comes without more calls once every bot has timed out three times', () => {
    const { next, state, ranks } = play('12', times(6, timeout));
    expect([next, scriptbotRules.turns(state), ranks]).toEqual([null, 100, [1, 1]]);
  });
});

describe('the start', () => {
  const start = (seats: number, settings = {}, seed = '0', row = '1234') =>
    scriptbotRules.start({ seats, map: corridor(row), seed, settings });

  it.each([
    [4, '3124', [2, 0, 1, 3]],
    [2, '21', [1, 0]],
    [3, '4312', [2, 0, 1]],
  ])('seats %i bots in the order %s', (seats, order, expected) => {
    expect(start(seats, { order }).order).toEqual(expected);
  });

  it('draws the order from the seed', () => {
    const orders = () =>
      Array.from({ length: 200 }, (_, seed) => start(4, {}, `${seed}`).order.join());
    expect(new Set(orders()).size).toBe(24);
    expect(orders()).toEqual(orders());
  });

  it('refuses an order that leaves a bot out', () => {
    expect(() => start(3, { order: '21' })).toThrow(
      new InputError('The order 21 names only 2 of the 3 bots.'),
    );
  });

  it('refuses a map with too few starts', () => {
    expect(() => start(3, {}, '0', '12')).toThrow(
      new InputError('The map has no start for bot 3.'),
    );
  });

  it('turns unused starts into floor', () => {
    expect(scriptbotRules.prompt(start(2), 0).files!.map).toBe(corridor('@2  '));
  });
});

it('shows a bot itself as @, and leaves out the dead', () => {
  const { state } = play('1!23', ['MOVE E 1', 'ATTACK E']);
  expect(scriptbotRules.prompt(state, 1)).toEqual({
    args: ['10'],
    files: { map: corridor(' !@3'), stats: '@,10HP\n3,9HP\n' },
  });
});
