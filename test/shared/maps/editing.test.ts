import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { battleMaps } from '@shared/games/battleai/map-format';
import { scriptbotMaps } from '@shared/games/scriptbot/map-format';
import { paintCells } from '@shared/maps/editing/paint';
import { resized } from '@shared/maps/editing/resize';
import { type Drawing, moved, pasted, turned, turns } from '@shared/maps/editing/selection';
import { nearestCell } from '@shared/maps/editing/shapes';
import { beginStroke, type Brush, extendStroke } from '@shared/maps/editing/stroke';
import { symmetries, type Symmetry } from '@shared/maps/editing/symmetry';
import { type Cell, cellsHolding, type Grid, gridSize } from '@shared/maps/grid';
import { blankMap } from '@shared/maps/palette';
import { historyFrom, recorded, redone, undone } from '@shared/undo-history';

const { palette } = scriptbotMaps;
const seeded = { seed: 6, numRuns: 150 };
const plain = { palette, symmetry: 'none' } as const;

const side = fc.integer({ min: 3, max: 10 });
const sizes = fc.record({ width: side, height: side });
const cells = fc.record({
  x: fc.integer({ min: -2, max: 11 }),
  y: fc.integer({ min: -2, max: 11 }),
});
const gestures = (tiles: string) =>
  fc.array(
    fc.record({
      shape: fc.constantFrom('freehand', 'line', 'outline', 'block', 'region'),
      tile: fc.constantFrom(...tiles.split('')),
      path: fc.array(cells, { minLength: 1, maxLength: 4 }),
    }),
    { minLength: 1, maxLength: 8 },
  );

function draw(
  grid: Grid,
  { path, ...choice }: Pick<Brush, 'shape' | 'tile'> & { path: Cell[] },
  symmetry: Symmetry = 'none',
): Grid {
  const first = nearestCell(path[0], gridSize(grid));
  const stroke = beginStroke({ grid, selection: null }, { ...choice, palette, symmetry }, first);
  return path.reduce(extendStroke, stroke).drawing.grid;
}

const drawings = fc
  .tuple(sizes, gestures('# !1234'))
  .map(([size, all]) =>
    all.reduce((grid, gesture) => draw(grid, gesture), blankMap(palette, size)),
  );

describe('symmetry', () => {
  const halfTurn = (grid: Grid) => turns.flipAcross(turns.flipDown(grid));
  const leftAlone: Record<Symmetry, ((grid: Grid) => Grid)[]> = {
    none: [],
    'left-right': [turns.flipAcross],
    'top-bottom': [turns.flipDown],
    'both-ways': [turns.flipAcross, turns.flipDown],
    'half-turn': [halfTurn],
    'quarter-turn': [turns.clockwise],
  };

  it.each(symmetries.slice(1))(
    '%s holds through any strokes, on odd and even sizes',
    (symmetry) => {
      const holds = fc.property(sizes, gestures('# !'), ({ width, height }, all) => {
        const blank = blankMap(palette, {
          width,
          height: symmetry === 'quarter-turn' ? width : height,
        });
        const grid = all.reduce((before, gesture) => draw(before, gesture, symmetry), blank);
        for (const turn of leftAlone[symmetry]) expect(turn(grid)).toEqual(grid);
      });
      fc.assert(holds, seeded);
    },
  );

  it('never doubles a start', () => {
    const holds = fc.property(
      sizes,
      gestures('#1234'),
      fc.constantFrom(...symmetries),
      (size, all, symmetry) => {
        const grid = all.reduce(
          (before, gesture) => draw(before, gesture, symmetry),
          blankMap(palette, size),
        );
        for (const start of '1234') expect(cellsHolding(grid, start).length).toBeLessThan(2);
      },
    );
    fc.assert(holds, seeded);
  });

  it.each([
    ['left-right', '1', 0, ['1 2', '   ', '   ']],
    ['left-right', '4', 0, ['4 3', '   ', '   ']],
    ['left-right', '1', 1, [' 1 ', '   ', '   ']],
    ['top-bottom', '2', 0, ['2  ', '   ', '1  ']],
    ['both-ways', '1', 0, ['1 2', '   ', '3 4']],
    ['both-ways', '1', 1, [' 1 ', '   ', ' 2 ']],
    ['half-turn', '1', 0, ['1  ', '   ', '  2']],
    ['quarter-turn', '2', 1, [' 2 ', '1 3', ' 4 ']],
  ] as const)(
    '%s gives the images of start %s at x = %i to the next players',
    (symmetry, tile, x, wanted) => {
      expect(paintCells(['   ', '   ', '   '], [{ x, y: 0 }], tile, { palette, symmetry })).toEqual(
        wanted,
      );
    },
  );

  it('gives bases and units to the other team, and allows several', () => {
    const easel = { palette: battleMaps.palette, symmetry: 'half-turn' } as const;
    const based = paintCells(
      ['---', '---'],
      [
        { x: 0, y: 0 },
        { x: 1, y: 0 },
      ],
      'A',
      easel,
    );
    expect(paintCells(based, [{ x: 2, y: 0 }], 'b', easel)).toEqual(['AAb', 'aBB']);
  });
});

it.each([
  ['freehand', ['!!!!', ' # !', '#  !']],
  ['line', ['! # ', ' !! ', '#  !']],
  ['outline', ['!!!!', '!# !', '!!!!']],
  ['block', ['!!!!', '!!!!', '!!!!']],
  ['region', ['!!# ', '!#  ', '#   ']],
] as const)('a %s stroke paints its own cells', (shape, wanted) => {
  const path = [
    { x: 0, y: 0 },
    { x: 3, y: 0 },
    { x: 3, y: 2 },
  ];
  expect(draw(['  # ', ' #  ', '#   '], { shape, tile: '!', path })).toEqual(wanted);
});

it('undoes every stroke and resize in turn, and redoes them', () => {
  const holds = fc.property(drawings, gestures('# !12'), sizes, (first, all, size) => {
    const steps = [first, resized(first, size, { x: 0.5, y: 0.5 }, palette)];
    for (const gesture of all) steps.push(draw(steps.at(-1)!, gesture, 'half-turn'));
    let history = steps.slice(1).reduce((past, step) => recorded(past, step), historyFrom(first));
    for (const [move, order] of [
      [undone, steps.toReversed()],
      [redone, steps],
    ] as const) {
      for (const step of order) {
        expect(history.present).toEqual(step);
        history = move(history);
      }
    }
    expect(recorded(undone(history), first).future).toEqual([]);
  });
  fc.assert(holds, seeded);
});

describe('resizing', () => {
  it('moves the outer wall and keeps what is inside', () => {
    const grown = resized(
      ['####', '#1!#', '####'],
      { width: 6, height: 4 },
      { x: 0.5, y: 1 },
      palette,
    );
    expect(grown).toEqual(['######', '#    #', '# 1! #', '######']);
  });

  it('loses nothing by growing and shrinking again', () => {
    const place = fc.constantFrom(0, 0.5, 1);
    const holds = fc.property(
      drawings,
      sizes,
      fc.record({ x: place, y: place }),
      (grid, more, anchor) => {
        const size = gridSize(grid);
        const larger = { width: size.width + more.width, height: size.height + more.height };
        expect(resized(resized(grid, larger, anchor, palette), size, anchor, palette)).toEqual(
          grid,
        );
      },
    );
    fc.assert(holds, seeded);
  });
});

describe('a selection', () => {
  const selected = (grid: Grid): Drawing => ({
    grid,
    selection: { area: { x: 1, y: 0, width: 2, height: 3 } },
  });

  it('harms nothing that it passes over, on or off the map', () => {
    const holds = fc.property(drawings, cells, (grid, { x, y }) => {
      const away = moved(selected(grid), { x, y }, plain);
      expect(moved(away, { x: -x, y: -y }, plain).grid).toEqual(grid);
    });
    fc.assert(holds, seeded);
  });

  it('is back where it was after four turns or two flips', () => {
    const order = [
      'clockwise',
      'clockwise',
      'clockwise',
      'clockwise',
      'flipDown',
      'flipDown',
    ] as const;
    const holds = fc.property(drawings, (grid) => {
      expect(
        order.reduce((drawing, turn) => turned(drawing, turn, plain), selected(grid)).grid,
      ).toEqual(grid);
    });
    fc.assert(holds, seeded);
  });

  it('turns clockwise, and is pasted with its images', () => {
    expect(turned({ grid: ['1#', '! '], selection: null }, 'clockwise', plain).grid).toEqual([
      '!1',
      ' #',
    ]);
    const easel = { palette, symmetry: 'left-right' } as const;
    expect(pasted(['  1  '], ['1!'], { x: 0, y: 0 }, easel).grid).toEqual(['1! !2']);
  });
});

it('marks facing gaps in the wall, and not the middle where their lines cross', () => {
  const [gap] = scriptbotMaps.problems(['## ##', '#1  #', '     ', '#  2#', '## ##']);
  expect(gap.cells.map(({ x, y }) => [x, y])).toEqual([
    [2, 0],
    [0, 2],
    [4, 2],
    [2, 4],
  ]);
});
