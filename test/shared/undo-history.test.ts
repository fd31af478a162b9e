import { expect, it } from 'vitest';
import { historyFrom, recorded, redone, undone } from '@shared/undo-history';

const typed = recorded(recorded(historyFrom(''), 'a', 'name'), 'ab', 'name');

it('undoes a run of changes as one', () => {
  expect(typed).toMatchObject({ past: [''], present: 'ab' });
});

it('ends a run at any other change, and at an undo', () => {
  expect(recorded(typed, 'x', 'seed').past).toEqual(['', 'ab']);
  expect(recorded(recorded(typed, 'x'), 'y').past).toEqual(['', 'ab', 'x']);
  expect(recorded(undone(typed), 'x', 'name')).toMatchObject({ past: [''], future: [] });
  expect(recorded(redone(undone(typed)), 'x', 'name').past).toEqual(['', 'ab']);
});
