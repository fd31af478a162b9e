import { expect, it } from 'vitest';
import { range } from '@shared/collections';
import { gistOf } from '@renderer/screens/room/desk/standing';
import { rowsInView } from '@renderer/screens/room/lobby/ladder-window';
import { describeDeadline, nextTimeAt } from '@renderer/screens/room/times';

it.each([0, 3, 9, 10, 15, 16, 60, 503])('gives each of %i rows a turn in the lobby', (count) => {
  const pages = range(Math.ceil(count / 6)).map((turn) => rowsInView(range(count), 9, turn).rows);
  for (const rows of pages) {
    expect(new Set(rows).size).toBe(Math.min(count, 9));
    expect(rows.slice(0, 3)).toEqual([0, 1, 2]);
  }
  expect(new Set(pages.flat()).size).toBe(count);
});

it('takes a deadline that has passed today for tomorrow, and says so', () => {
  const now = new Date(2026, 0, 15, 20, 30, 10).getTime();
  expect(describeDeadline(nextTimeAt('22:00', now)!, now)).toBe('Today, in 1 hour 30 minutes');
  expect(describeDeadline(nextTimeAt('00:15', now)!, now)).toBe('Tomorrow, in 3 hours 45 minutes');
  expect(nextTimeAt('20:30', now)).toBe(new Date(2026, 0, 16, 20, 30).getTime());
  expect(nextTimeAt('', now)).toBeNull();
});

it.each([
  ['  File "bot.py", line 1\n    def f(:', 'SyntaxError: invalid syntax'],
  ["bot.cpp: In function 'int main()':", "bot.cpp:3:5: error: 'x' was not declared"],
  ['warning: unused variable', 'error[E0425]: cannot find value `x`'],
  ['', 'Bot.cs(3,9): error CS1002: ; expected'],
  ['', 'Exception in thread "main" java.lang.ArithmeticException: / by zero'],
])('finds the line that someone is stuck on, after %j', (before, error) => {
  expect(gistOf(`The bot failed.\n${before}\n${error}\n  at main`)).toBe(error);
});

it('gives the reason when no line names an error', () => {
  expect(gistOf('The bot did not reply in time.\nthinking')).toBe('The bot did not reply in time.');
});
