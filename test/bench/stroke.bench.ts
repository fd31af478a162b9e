import { expect, it } from 'vitest';
import { scriptbotMaps } from '@shared/games/scriptbot/map-format';
import { paintCells } from '@shared/maps/editing/paint';
import { beginStroke, extendStroke, type Shape } from '@shared/maps/editing/stroke';
import type { Grid } from '@shared/maps/grid';
import { blankMap } from '@shared/maps/palette';
import { race, report } from './measure';

const frameMs = 1000 / 60;
const { palette } = scriptbotMaps;
const easel = { palette, symmetry: 'quarter-turn' } as const;

// An open map is the worst case, as each check then floods all of it.
const open = paintCells(
  blankMap(palette, { width: 200, height: 200 }),
  [{ x: 5, y: 5 }],
  '1',
  easel,
);
const leaking = paintCells(open, [{ x: 0, y: 100 }], ' ', easel);

function strokeAndCheck(grid: Grid, shape: Shape) {
  const stroke = beginStroke(
    { grid, selection: null },
    { ...easel, shape, tile: '!' },
    { x: 10, y: 20 },
  );
  return scriptbotMaps.problems(extendStroke(stroke, { x: 190, y: 170 }).drawing.grid);
}

it('paints and checks a 200 × 200 map within a frame', async () => {
  expect(strokeAndCheck(open, 'freehand')).toEqual([]);
  expect(strokeAndCheck(leaking, 'freehand')[0].message).toContain('gap');
  const cases = {
    'A brush stroke across the map': () => strokeAndCheck(open, 'freehand'),
    'The same with a gap in the wall': () => strokeAndCheck(leaking, 'freehand'),
    'A filled rectangle over most of it': () => strokeAndCheck(open, 'block'),
    'A fill of all of it': () => strokeAndCheck(open, 'region'),
  };
  const times = await race(101, ...Object.values(cases));
  for (const [index, title] of Object.keys(cases).entries()) {
    const ms = times[index];
    report(
      `${title}, in 60 Hz frames`,
      ms / frameMs,
      { atMost: 1 },
      `${ms.toFixed(1)} ms, checks included`,
    );
  }
});
