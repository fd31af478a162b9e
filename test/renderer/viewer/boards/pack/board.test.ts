import { range } from '@shared/collections';
import type { Game } from '@shared/games/game';
import type { Frame, Thing } from '@shared/games/packs/frame';
import { type PackState, stateAfter, stateBeforePlay } from '@shared/games/packs/state';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CameraOperator } from '@renderer/viewer/boards/camera-operator';
import { leadersOf, movesOf, poseOf } from '@renderer/viewer/boards/pack/choreography';
import { layoutOf } from '@renderer/viewer/boards/pack/layout';
import { changesBetween } from '@renderer/viewer/boards/pack/lines';
import { findBoard } from '@renderer/viewer/boards/registry';
import { unitAt } from '@renderer/viewer/boards/study';
import { labelsOf, plot } from '@renderer/viewer/player/chart-samples';
import { findGame } from '../../../../support/games';

const game: Game = {
  ...findGame('scriptbot'),
  vocabulary: { turn: 'turn', score: 'Score', stats: {}, ranking: '' },
  pack: { hash: 'a', dialect: 'ringside', tiles: {}, pictures: {} },
};
const board = findBoard(game);

function stateOf(...frames: Frame[]): PackState {
  return frames.reduce(stateAfter, stateBeforePlay({ seats: 2, map: null }));
}

function posesAt(progress: number, before: Thing[], after: Thing[]) {
  const previous = stateOf({ view: { size: [100, 100], things: before } });
  const moves = movesOf(previous, stateAfter(previous, { view: { things: after } }));
  return Object.fromEntries(moves.map((move) => [move.key, poseOf(move, progress, 1)]));
}

it('gives every copy of a description the same board, and a new version its own', () => {
  expect(findBoard(structuredClone(game))).toBe(board);
  expect(findBoard({ ...game, pack: { ...game.pack!, hash: 'b' } })).not.toBe(board);
});

describe('the world', () => {
  it('is as wide as the longest row, in which an emoji or an accent takes no extra cell', () => {
    const { area } = layoutOf(stateOf({ view: { rows: ['#', '🍎e\u0301#\r', ''] } })).world;
    expect(area).toEqual({ x: -0.5, y: -0.5, width: 3, height: 2 });
  });

  it('gives one cell to a flag, a skin tone and a joined emoji', () => {
    const cells = ['🇫🇷', '🇩🇪', '👍🏽', '👨‍🌾', '❤️', '.'];
    const { grid } = layoutOf(stateOf({ view: { rows: [cells.join('')] } })).field!;
    expect(grid!.rows).toEqual([cells]);
  });

  it('has things in proportion to its size', () => {
    const [small, large] = [1, 1e6].map(
      (side) => layoutOf(stateOf({ view: { size: [side, side] } })).field!.thingSize / side,
    );
    expect(small).toBeCloseTo(large!);
  });

  it('holds all that has been drawn where the view gives no size, and seldom grows', () => {
    const frames = range(200).map((x) => ({ view: { things: [{ id: 1, x: x - 50, y: 3 }] } }));
    const areas = frames.map((_, at) => layoutOf(stateOf(...frames.slice(0, at + 1))).world.area);
    for (const [at, { x, width }] of areas.entries()) {
      expect(x).toBeLessThan(-50);
      expect(x + width).toBeGreaterThan(at - 50);
    }
    expect(new Set(areas.map(({ width }) => width)).size).toBeLessThan(25);
  });

  it('has a size that a canvas can show, whatever the numbers', () => {
    const number = fc.double({ noNaN: true, noDefaultInfinity: true });
    const side = number.map(Math.abs).filter((value) => value > 0);
    const things = fc.array(fc.record({ id: fc.nat(), x: number, y: number, size: side }));
    const view = fc.record(
      { things, size: fc.tuple(side, side), text: fc.string() },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(fc.array(view, { maxLength: 3 }), (views) => {
        const { area } = layoutOf(stateOf(...views.map((one) => ({ view: one })))).world;
        expect(Object.values(area).every(Number.isFinite)).toBe(true);
        expect(Math.min(area.width, area.height)).toBeGreaterThan(1e-18);
        expect(Math.max(area.width / area.height, area.height / area.width)).toBeLessThan(50);
      }),
      { seed: 15, numRuns: 300 },
    );
  });
});

describe('things', () => {
  it('glide by id, and turn the short way', () => {
    const still = { id: 'rock', x: 1, y: 1 };
    const { ship } = posesAt(
      0.5,
      [{ id: 'ship', x: 10, y: 10, facing: 350, health: 1 }, still],
      [still, { id: 'ship', x: 20, y: 30, facing: 10, health: 0.5 }],
    );
    expect(ship).toMatchObject({ x: 15, y: 20, health: 0.75, presence: 1 });
    expect(Math.cos(ship!.facing!)).toBeGreaterThan(0.98);
  });

  it('jump across a world that wraps', () => {
    const places = [0.25, 0.75].map(
      (progress) => posesAt(progress, [{ id: 1, x: 98, y: 5 }], [{ id: 1, x: 1, y: 5 }])[1]!.x,
    );
    expect(places).toEqual([98, 1]);
  });

  it('come and go, even where they share an id', () => {
    const twins = [1, 2].map((x) => ({ id: 'new', x, y: 0 }));
    const presences = [0, 1].map((progress) =>
      Object.values(posesAt(progress, [{ id: 'old', x: 0, y: 0 }], twins)).map(
        (pose) => pose.presence,
      ),
    );
    expect(presences).toEqual([
      [1, 0, 0],
      [0, 1, 1],
    ]);
  });

  it('have a name tag for a ship, and none for its shots or for one of many like pieces', () => {
    const shot = { id: 'shot', seat: 0, x: 0, y: 0, size: 0.2, facing: 90 };
    const ship = { id: 'ship', seat: 0, x: 0, y: 0 };
    const pieces = range(8).map((x) => ({ id: x, seat: 1, x, y: 1 }));
    const state = stateOf({ view: { rows: ['.'], things: [shot, ship, ...pieces] } });
    expect([...leadersOf(state)]).toEqual([ship]);
  });

  it('can be pointed at', () => {
    const things = [{ id: 7, seat: 1, x: 4000, y: 250.5, health: 0.25, label: 'x'.repeat(1000) }];
    const units = board.study.units(stateOf({ view: { size: [16_000, 9000], things } }));
    expect(unitAt(units, { x: 4100, y: 300 })).toMatchObject({
      title: 'Thing 7',
      seat: 1,
      facts: { Position: '4000, 250.5', Health: '25%', Label: `${'x'.repeat(120)}…` },
    });
  });
});

describe('the camera', () => {
  const tank = (seat: number, x: number, health = 1) => ({ id: seat, seat, x, y: 4500, health });
  const tanks = [tank(0, 1000), tank(1, 2000), tank(2, 15_000)];
  const previous = stateOf({ view: { size: [16_000, 9000], things: tanks } });
  const inAction = (frame: Frame, before = previous) =>
    board.study.subjects!(before, stateAfter(before, frame))
      .filter(({ isInAction }) => isInAction)
      .map(({ seat }) => seat);

  it('finds action where a bot is hurt or goes, with those beside it', () => {
    expect(inAction({ view: { things: tanks.with(0, tank(0, 1000, 0.5)) } })).toEqual([0, 1]);
    expect(inAction({ view: { things: tanks.slice(0, 2) } })).toEqual([2]);
  });

  it('finds it in a highlight, for that step only', () => {
    const events = [{ text: '{2} scores', weight: 'highlight' as const }];
    expect(inAction({ events })).toEqual([2]);
    expect(inAction({}, stateAfter(previous, { events }))).toEqual([]);
    expect(inAction({ events: [{ text: '{2} waits', seat: 2 }] })).toEqual([]);
  });

  it('closes in on it', () => {
    const state = stateAfter(previous, { view: { things: tanks.slice(0, 2) } });
    const operator = new CameraOperator(board.study);
    const screen = { x: 0, y: 0, width: 1600, height: 900 };
    const shots = range(100).map((tick) =>
      operator.shoot(50 * tick, { previous, state }, {}, board.world(state, true), screen),
    );
    expect(shots.at(-1)!.zoom).toBeGreaterThan(1.5);
  });
});

it('grows a trail from where it ended, and fades a shot', () => {
  const lineTo = (x: number, y: number) => ({
    from: [0, y] as [number, number],
    to: [x, y] as [number, number],
  });
  expect(
    changesBetween(
      [lineTo(1, 0), lineTo(1, 1), lineTo(1, 2)],
      [lineTo(1, 0), lineTo(2, 1), lineTo(1, 3)],
    ),
  ).toEqual({
    kept: [lineTo(1, 0)],
    growing: [
      { ...lineTo(2, 1), start: [1, 1] },
      { ...lineTo(1, 3), start: [0, 3] },
    ],
    gone: [lineTo(1, 2)],
  });
});

it('charts gauges by label, though they differ between frames and seats', () => {
  const fuel = { label: 'Fuel', value: 4, max: 8 };
  const first = stateOf({ scores: [1, 2], view: { gauges: [[fuel]] } });
  const second = stateAfter(first, {
    view: { gauges: [[{ label: 'Ammo', value: 1, max: 0 }], [fuel, fuel]] },
  });
  const samples = [first, second].map((state, frame) => ({
    frame,
    gauges: [0, 1].map((seat) => board.gauges(state, seat)),
  }));
  expect(samples[1]!.gauges.map((gauges) => gauges.map(({ max }) => max))).toEqual([
    [null, null],
    [null, 8],
  ]);
  expect(labelsOf(samples)).toEqual(['Score', 'Fuel', 'Ammo']);
  expect(plot(samples, 'Fuel').lines).toEqual(['0,0.5', '1,0.5']);
});
