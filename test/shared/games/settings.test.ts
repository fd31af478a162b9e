import { scriptbotRules } from '@shared/games/scriptbot';
import { parseSettings } from '@shared/games/settings';
import { InputError } from '@shared/input-error';
import { expect, it } from 'vitest';

const parse = (given) => parseSettings(scriptbotRules.game.settings, given);

it.each([
  [{}, { rounds: 100 }],
  [{ rounds: ' 7 ' }, { rounds: 7 }],
  [{ rounds: 10_000 }, { rounds: 10_000 }],
  [{ order: 3124 }, { rounds: 100, order: '3124' }],
  [{ order: ' ' }, { rounds: 100 }],
])('reads %j as %j', (given, settings) => {
  expect(parse(given)).toEqual(settings);
  expect(parse(settings)).toEqual(settings);
});

it.each([
  ...['0', '10001', '-1', '1.5', '1e2', 'ten', ''].map((rounds) => [
    { rounds },
    `"rounds" must be a whole number from 1 to 10000, not "${rounds}".`,
  ]),
  ...['1', '11', '124', '12345', '1,2'].map((order) => [{ order }, '"order" must be the ids']),
  [{ round: 5 }, 'This game has no setting "round". The game’s settings are rounds and order.'],
])('refuses %j', (given, message) => {
  expect(() => parse(given)).toThrow(InputError);
  expect(() => parse(given)).toThrow(message);
});
