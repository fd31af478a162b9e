import { expect, it } from 'vitest';
import { playOf, posesOf, stillOf } from '@renderer/viewer/boards/synchro-donjon/choreography';
import { referenceRun } from '../../../support/synchro-donjon';

const states = referenceRun([0, 2, 1, 3], true, 2);
const places = (moment: Parameters<typeof posesOf>[0]) =>
  posesOf(moment)
    .map(({ hero, x, y, scale }) =>
      [hero, ...[x, y, scale].map((value) => value.toFixed(3))].join(),
    )
    .sort();

it('moves the heroes from where they stood to where the turn left them', () => {
  for (const [index, state] of states.slice(1).entries()) {
    const previous = states[index]!;
    expect(places(playOf(previous, state, 0))).toEqual(places(stillOf(previous.dungeon)));
    expect(places(playOf(previous, state, 1))).toEqual(places(stillOf(state.lastTurn!.dungeon)));
  }
});

it('shows every hero of a shared cell', () => {
  const poses = posesOf(stillOf({ ...states[0]!.dungeon, heroes: [50, 50, 50, 50] }));
  expect(new Set(poses.map(({ x, y }) => `${x},${y}`)).size).toBe(4);
});
