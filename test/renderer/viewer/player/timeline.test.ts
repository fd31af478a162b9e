import { range } from '@shared/collections';
import { Playback } from '@shared/replay/playback';
import { expect, it } from 'vitest';
import { findBoard } from '@renderer/viewer/boards/registry';
import { marksOf, thinned } from '@renderer/viewer/player/marks';
import { latestAt, placeOf } from '@renderer/viewer/player/timeline';
import { findGame, findRules } from '../../../support/games';
import { fullSetup, recordMatch } from '../../../support/recorded-match';
import { scriptedMatch } from '../../../support/scripted-match';

it('thins out thousands of warnings without losing the kill among them', () => {
  const nonsense = range(5500).map(() => 'oops');
  const playback = scriptedMatch('!1 2', [...nonsense, 'MOVE W 1'], 1000);
  const marks = thinned(
    marksOf(playback, findBoard(findGame('scriptbot')).study),
    playback.lastFrame,
  );
  expect(marks.length).toBeGreaterThan(100);
  expect(marks.length).toBeLessThan(200);
  expect(marks.at(-1)).toMatchObject({ kind: 'kill', event: { frame: 5501 } });
});

it('finds the latest thing to have happened by a frame', () => {
  const items = [1, 3, 3, 7].map((frame) => ({ frame }));
  expect([0, 1, 2, 3, 9].map((frame) => latestAt(items, frame))).toEqual([-1, 0, 0, 2, 3]);
});

it.each([
  ['battleai', ['WAIT']],
  ['spider-attack', ['WAIT', 'WAIT', 'WAIT']],
  ['synchro-donjon', ['14']],
])('counts the turns of %s as they are played, up to a crash in the fourth', (id, lines) => {
  const rules = findRules(id);
  const { replay } = recordMatch(rules, fullSetup(rules.game), (_state, _seat, step) =>
    step < 3 ? { kind: 'lines', lines } : { kind: 'crash' },
  );
  const playback = new Playback(replay);
  expect(range(5).map((frame) => placeOf(playback, frame))).toEqual([
    'before turn 1',
    ...[1, 2, 3, 4].map((turn) => `turn ${turn} of 4`),
  ]);
  expect(playback.turnAt(playback.events.find(({ kind }) => kind === 'crash')!.frame)).toBe(4);
});

it('keeps the last action of a round in that round', () => {
  const playback = scriptedMatch('1 2', [], 2);
  expect([1, 2, 3, 4].map((frame) => playback.turnAt(frame))).toEqual([1, 1, 2, 2]);
});
