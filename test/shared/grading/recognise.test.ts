import { expect, test } from 'vitest';
import type { Group } from '@shared/grading/grading';
import { isAnonymous, type Labelled, recognise } from '@shared/grading/recognise';

function handedIn(origin: string, name = origin, author = '', alias = ''): Labelled {
  const handIn = {
    platform: '',
    aliases: [alias],
    members: [],
    attempts: [],
    isNameMissing: false,
  };
  return { origin: `class/${origin}`, name, author, ...(alias && { handIn }) };
}

test.each<[string, Labelled[], Labelled[], (number | null)[]]>([
  [
    'another order',
    [handedIn('ann'), handedIn('bo')],
    [handedIn('Bo'), handedIn('cy'), handedIn('ann')],
    [2, null, 1],
  ],
  ['a folder that became a zip', [handedIn('ann')], [handedIn('ann.zip', 'ann')], [1]],
  ['a corrected name', [handedIn('rocket', 'Rocket', 'Ann Lee')], [handedIn('rocket')], [1]],
  [
    'a new file of the same author',
    [handedIn('a.js', 'a', 'Ann Lee')],
    [handedIn('b.js', 'b', 'Ann Lee')],
    [1],
  ],
  [
    'an id, whatever the name',
    [handedIn('x', 'x', 'Ann', 'canvas:1')],
    [handedIn('y', 'y', 'lee', 'canvas:1')],
    [1],
  ],
  [
    'a namesake with another id',
    [handedIn('x', 'Ann', 'Ann', 'canvas:1')],
    [handedIn('y', 'Ann', 'Ann', 'canvas:2')],
    [null],
  ],
  [
    'two that fit',
    [handedIn('ann')],
    [handedIn('a/ann', 'ann'), handedIn('b/ann', 'ann')],
    [null, null],
  ],
  [
    'a name that anyone might use',
    [handedIn('bot.py', 'bot')],
    [handedIn('bot.py', 'bot')],
    [null],
  ],
])('%s', (_, before, found, expected) => {
  const groups = before.map((one, at): Group => ({
    ...one,
    id: at + 1,
    versionId: 1,
    fault: null,
    mark: null,
  }));
  expect(recognise(groups, found).map((group) => group?.id ?? null)).toEqual(expected);
});

test('a submission is anonymous when nothing says whose it is', () => {
  const names = ['bot', 'main(1)', 'MyBot_v2', 'Ann Lee', 'ann_bot', '李明', '40219'];
  expect(names.filter((name) => isAnonymous(handedIn(name)))).toEqual(names.slice(0, 3));
  expect(isAnonymous(handedIn('bot.py', 'bot', 'Ann Lee'))).toBe(false);
});
