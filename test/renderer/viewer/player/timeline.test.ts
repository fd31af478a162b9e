import { range } from '@shared/collections';
import { expect, it } from 'vitest';
import { findBoard } from '@renderer/viewer/boards/registry';
import { marksOf, thinned } from '@renderer/viewer/player/marks';
import { latestAt } from '@renderer/viewer/player/timeline';
import { scriptedMatch } from '../../../support/scripted-match';

it('thins out thousands of warnings without losing the kill among them', () => {
  const nonsense = range(5500).map(() => 'oops');
  const playback = scriptedMatch('!1 2', [...nonsense, 'MOVE W 1'], 1000);
  const marks = thinned(marksOf(playback, findBoard('scriptbot').study), playback.lastFrame);
  expect(marks.length).toBeGreaterThan(100);
  expect(marks.length).toBeLessThan(200);
  expect(marks.at(-1)).toMatchObject({ kind: 'kill', event: { frame: 5501 } });
});

it('finds the latest thing to have happened by a frame', () => {
  const items = [1, 3, 3, 7].map((frame) => ({ frame }));
  expect([0, 1, 2, 3, 9].map((frame) => latestAt(items, frame))).toEqual([-1, 0, 0, 2, 3]);
});
