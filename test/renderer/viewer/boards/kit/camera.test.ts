import { range } from '@shared/collections';
import { Random } from '@shared/random';
import { expect, it } from 'vitest';
import { Camera } from '@renderer/viewer/boards/kit/camera';
import type { Box, Point } from '@renderer/viewer/boards/pen';
import type { Subject } from '@renderer/viewer/boards/study';

const area = { x: 0, y: 0, width: 40, height: 40 };
const frameMs = 16;

function subject(key: string, x: number, y: number, isInAction = false): Subject {
  return { key, x, y, radius: 2, seat: 0, isInAction };
}

function filming() {
  const camera = new Camera({ area, closest: 8, aspectRatio: 1 });
  /** Gives the view after each frame. */
  const film = (ms: number, subjects: Subject[]) =>
    range(Math.ceil(ms / frameMs)).map(() => {
      camera.tick(frameMs, subjects);
      return camera.view;
    });
  return { camera, film };
}

function shows({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

const bystander = subject('bystander', 37, 37);
const fight = [subject('first', 10, 10, true), subject('second', 11, 10, true), bystander];

it('opens on the whole map, even with a fight under way', () => {
  expect(filming().film(1400, fight).at(-1)).toEqual(area);
});

it('closes in on a fight, no nearer than the board allows, and comes to rest', () => {
  const { camera, film } = filming();
  film(12_000, fight);
  expect(camera.view).toEqual({ x: 6.5, y: 6, width: 8, height: 8 });
  expect(camera.isAtRest).toBe(true);
});

it('moves a little in each frame', () => {
  const { film } = filming();
  const widths = [...film(6000, fight), ...film(8000, [])].map(({ width }) => width);
  const jumps = widths.slice(1).map((width, frame) => Math.abs(width / widths[frame] - 1));
  expect(Math.max(...jumps)).toBeLessThan(0.1);
});

it('keeps still while the fighters shuffle about', () => {
  const { camera, film } = filming();
  film(8000, fight);
  const { view } = camera;
  film(1000, [subject('first', 11, 11, true), subject('second', 12, 11, true), bystander]);
  expect(camera.view).toEqual(view);
});

it('stays on the place of a death, and then pulls back to everyone', () => {
  const { camera, film } = filming();
  film(8000, [subject('victim', 10, 10, true), bystander]);
  const survivors = [subject('other', 3, 3), bystander];
  expect(film(2000, survivors).at(-1)).toMatchObject({ width: 8 });
  film(4000, survivors);
  expect(camera.view).toEqual(area);
});

it('frames everyone while nobody is in action, and the whole map when nothing is in play', () => {
  const { camera, film } = filming();
  const walkers = [subject('first', 5, 5), subject('second', 20, 18)];
  film(8000, walkers);
  expect(camera.view.width).toBeLessThan(25);
  expect(walkers.map((walker) => shows(camera.view, walker))).toEqual([true, true]);
  film(3000, []);
  expect(camera.view).toEqual(area);
});

it('is at any fight in time, told of it 700 ms before, and never leaves the map', () => {
  const random = Random.forPurpose('1', 'fights');
  const { film } = filming();
  for (const index of range(40)) {
    const fighter = subject(`${index}`, 1 + random.below(39), 1 + random.below(39), true);
    film(700, [fighter]);
    const views = film(random.below(6000) + frameMs, [fighter]);
    expect(views.every((view) => shows(view, fighter))).toBe(true);
    expect(views.every(({ x, width }) => x >= 0 && x + width <= area.width + 1e-9)).toBe(true);
  }
});
