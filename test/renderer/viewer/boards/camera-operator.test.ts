import { range } from '@shared/collections';
import { battleaiRules } from '@shared/games/battleai';
import { Playback } from '@shared/replay/playback';
import { expect, it } from 'vitest';
import type { Board } from '@renderer/viewer/boards/board';
import { CameraOperator } from '@renderer/viewer/boards/camera-operator';
import { findBoard } from '@renderer/viewer/boards/registry';
import { findGame } from '../../../support/games';
import { longestMatch } from '../../../support/longest-matches';
import { fullSetup, recordMatch } from '../../../support/recorded-match';
import { scriptedMatch } from '../../../support/scripted-match';

const screen = { x: 0, y: 0, width: 1100, height: 960 };

/** The shot after ten seconds on one step of a match. */
function shotOf(board: Board, playback: Playback, frame = 1) {
  const operator = new CameraOperator(board.study);
  const step = { previous: playback.stateAt(frame - 1), state: playback.stateAt(frame) };
  const world = board.world(step.state, true);
  return range(200)
    .map((tick) => operator.shoot(50 * tick, step, {}, world, screen))
    .at(-1)!;
}

it('closes in on a blow in Scriptbot, and otherwise keeps every bot in view', () => {
  const board = findBoard(findGame('scriptbot'));
  const gap = ' '.repeat(20);
  const blow = shotOf(board, scriptedMatch(`12${gap}`, ['ATTACK E']));
  expect(blow.view).toMatchObject({ x: -0.5, width: 8 });
  expect(blow.subjects.map(({ isInAction }) => isInAction)).not.toContain(false);
  expect(shotOf(board, scriptedMatch(`1${gap}2`, ['PASS'])).zoom).toBe(1);
});

it('follows the units that have a seat, on a board that does not say what is in play', () => {
  const known = findBoard(findGame('scriptbot'));
  const board = { ...known, study: { ...known.study, subjects: undefined } };
  const { view, zoom } = shotOf(board, scriptedMatch(`1  2${' '.repeat(30)}`, ['PASS']));
  expect(zoom).toBeGreaterThan(2);
  expect([view.x < 1, view.x + view.width > 4]).toEqual([true, true]);
});

it('shows the whole of a board where nothing has a seat', () => {
  const playback = new Playback(longestMatch('battleai'));
  const board = findBoard(findGame('battleai'));
  expect(
    shotOf({ ...board, study: { ...board.study, subjects: undefined, units: () => [] } }, playback)
      .zoom,
  ).toBe(1);
});

it('closes in on a collision in BattleAI, and otherwise shows the whole board', () => {
  const board = findBoard(findGame('battleai'));
  const map = 'a-b--\n-----\n-----\n-----\nA---B\n';
  const { replay } = recordMatch(
    battleaiRules,
    { ...fullSetup(battleaiRules.game), map },
    (_state, seat, step) => ({
      kind: 'lines',
      lines: [step === 1 ? ['A1-B1', 'C1-B1'][seat] : 'A1-E5'],
    }),
  );
  const playback = new Playback(replay);
  expect(shotOf(board, playback, 1).zoom).toBe(1);
  expect(shotOf(board, playback, 2).zoom).toBeGreaterThan(1.25);
});

it('closes in on a wounded hero in Synchro-donjon, and shows the end of a board whole', () => {
  const board = findBoard(findGame('synchro-donjon'));
  const playback = new Playback(longestMatch('synchro-donjon'));
  const zoomAt = (frame: number) => shotOf(board, playback, frame).zoom;
  expect(zoomAt(playback.events.find(({ kind }) => kind === 'bitten')!.frame)).toBeGreaterThan(
    1.25,
  );
  expect(zoomAt(playback.lastFrame)).toBe(1);
});
