import { range } from '@shared/collections';
import { memoryAt } from '@shared/replay/exchanges';
import { Playback } from '@shared/replay/playback';
import type { RecordedReply } from '@shared/replay/replay';
import { expect, it } from 'vitest';
import { findBoard } from '@renderer/viewer/boards/registry';
import { samplesOf } from '@renderer/viewer/player/chart-samples';
import { Lens } from '@renderer/viewer/player/lens';
import { PlaybackClock } from '@renderer/viewer/player/playback-clock';
import { findGame } from '../../../support/games';
import { longestMatch } from '../../../support/longest-matches';
import { scriptedMatch } from '../../../support/scripted-match';

function watch(playback: Playback) {
  const board = findBoard(playback.game);
  const clock = new PlaybackClock(playback, board);
  return { board, clock, lens: new Lens(clock, board.study) };
}

it('shows, as a bot saw it, exactly the entities in its input', () => {
  const playback = new Playback(longestMatch('spider-attack'));
  const { board, clock, lens } = watch(playback);
  for (const seat of range(2)) {
    lens.choose({ seat, isAsSeen: true });
    for (let step = 1; step < playback.lastFrame; step++) {
      clock.seek(step + 1);
      const told = playback.promptAt(step, seat).stdin!.trim().split('\n');
      const shown = board.study.units(lens.focus.state).slice(0, -2);
      expect(shown.map(({ title, x, y }) => `${title.split(' ')[1]} ${x} ${y}`)).toEqual(
        told.slice(3).map((line) => line.split(' ').slice(0, 4).toSpliced(1, 1).join(' ')),
      );
    }
  }
  expect(lens.marks.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['kill', 'spell']));
});

it('follows whichever bot answered last, until one is chosen', () => {
  const { clock, lens } = watch(scriptedMatch('1   2', ['MOVE E 1', 'PASS', 'MOVE W 1']));
  expect(lens.focus.exchange).toBeNull();
  clock.seek(3);
  expect(lens.focus).toMatchObject({ seat: 1, exchange: { step: 2 } });
  lens.choose({ seat: 0 });
  expect(lens.focus).toMatchObject({ seat: 0, exchange: { step: 1 } });
});

it('shows where a Scriptbot can walk with the energy that it has left', () => {
  const { clock, lens } = watch(scriptedMatch(`1${' '.repeat(8)} !  2`, ['MOVE E 8']));
  clock.seek(1);
  lens.choose({ pointer: { x: 9.2, y: 1 } });
  const { unit, ranges } = lens.focus.pointed!;
  expect(unit.facts).toMatchObject({ Energy: 3 });
  expect(ranges[1]).toMatchObject({ cells: [10, 8, 7, 6].map((x) => ({ x, y: 1 })) });
});

it('remembers a data file through the replies that left it alone', () => {
  const changes = [
    [0, 'a'],
    [1, 'b'],
    [0, undefined],
    [0, ''],
  ] as const;
  const steps = changes.map(([seat, memory]): RecordedReply[] => [
    { kind: 'crash', ms: 0, seat, memory },
  ]);
  expect(range(5).map((frame) => memoryAt({ steps }, 0, frame))).toEqual(['', 'a', 'a', 'a', '']);
});

it('charts every frame of a short match, and a long one from end to end', () => {
  const board = findBoard(findGame('scriptbot'));
  const short = samplesOf(scriptedMatch('12', ['ATTACK E', 'ATTACK E'], 1), board);
  expect(short.map(({ gauges }) => gauges[1]![0]!.value)).toEqual([10, 9, 8, 9, 9]);
  const long = samplesOf(scriptedMatch('12', [], 5001), board);
  expect(long.length).toBeLessThanOrEqual(401);
  expect([long[0]!.frame, long.at(-1)!.frame]).toEqual([0, 10_002]);
});
