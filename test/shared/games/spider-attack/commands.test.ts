import { displayedMessage, readCommand } from '@shared/games/spider-attack/commands';
import { expect, it } from 'vitest';

it.each([
  ['WAIT', { kind: 'WAIT' }, ''],
  ['WAIT 5', { kind: 'WAIT' }, '5'],
  ['WAIT \t', { kind: 'WAIT' }, ''],
  ['MOVE 1 2 3', { kind: 'MOVE', goal: { x: 1, y: 2 } }, '3'],
  ['MOVE\t007\v\f-0', { kind: 'MOVE', goal: { x: 7, y: 0 } }, ''],
  ['MOVE -2147483648 2147483647', { kind: 'MOVE', goal: { x: -(2 ** 31), y: 2 ** 31 - 1 } }, ''],
  ['SPELL  WIND 0 0  off you go', { kind: 'WIND', goal: { x: 0, y: 0 } }, 'off you go'],
  ['SPELL SHIELD 0', { kind: 'SHIELD', target: 0 }, ''],
  ['SPELL CONTROL -1 2 3 4', { kind: 'CONTROL', target: -1, goal: { x: 2, y: 3 } }, '4'],
])('reads %j', (line, command, message) => {
  expect(readCommand(line, 3)).toEqual({ command, message });
});

it.each([
  '',
  ' WAIT',
  'wait',
  'WAITING',
  'WAIT\u00a0now',
  'MOVE 1',
  'MOVE +5 1',
  'MOVE 1 1.5',
  'MOVE 1 1e3',
  'MOVE NaN 1',
  'MOVE 1 2x',
  'MOVE ١ 2',
  'MOVE 2147483648 0',
  'MOVE 0 -2147483649',
  'WIND 1 2',
  'SPELL',
  'SPELL SHIELD 4294967296',
  'SPELL CONTROL 1 2',
  'WAIT a\u0085',
  'WAIT \u2028',
  'MOVE 1 2 a\u2029b',
])('refuses %j', (line) => {
  expect(readCommand(line, 3).command).toBeNull();
});

it.each([
  ['SPELL WIND 1 2', 2],
  ['SPELL SHIELD 1', 3],
  ['SPELL CONTROL 1 2 3', 3],
])('allows %j only from league %i', (line, league) => {
  expect(readCommand(line, league).command).not.toBeNull();
  expect(readCommand(line, league - 1)).toEqual({
    command: null,
    expected: expect.stringContaining(`league ${league - 1}`),
  });
});

it.each([
  ['letters, digits and punctuation', 'Ça va,\t世界 42?', 'Ça va,\t世界 42?'],
  ['symbols and emoji', 'a+<=>$🕷\u0007b', 'ab'],
  ['a lone surrogate and a joiner', '\ud83d\u200d', '\ud83d\u200d'],
  ['48 units, once filtered', `${'a'.repeat(48)}$`, 'a'.repeat(48)],
  ['49 units', 'a'.repeat(49), `${'a'.repeat(46)}...`],
])('displays a message with %s', (_, message, shown) => {
  expect(displayedMessage(message)).toBe(shown);
});
