import fc from 'fast-check';
import { mapFormatOf } from '@shared/games/game-tools';
import { expect, test } from 'vitest';
import { scriptbotRules } from '@shared/games/scriptbot';
import { directions } from '@shared/games/scriptbot/commands';
import {
  cellsHolding,
  type Cell,
  type Grid,
  gridToText,
  tileAt,
  withTile,
} from '@shared/maps/grid';
import {
  type CellTint,
  dangerOverlay,
  deathOverlay,
  distanceOverlay,
  territoryOverlay,
} from '@shared/maps/overlays';
import { findGame } from '../../support/games';

const judging = mapFormatOf(scriptbotRules.game).judging;

function labelled(grid: Grid, tint: CellTint): Grid {
  return grid.map((row, y) => row.replace(/./g, (tile, x) => tint.at({ x, y })?.label ?? tile));
}

test('distances go round walls and traps, and leave out what cannot be reached', () => {
  const grid = ['#######', '#1!2# #', '#   # #', '#######'];
  const { tint, farthest } = distanceOverlay(judging, grid, 0);
  expect(labelled(grid, tint)).toEqual(['#######', '#0!4# #', '#123# #', '#######']);
  expect(farthest).toBe(4);
});

test('a BattleAI unit crosses a chain of mines in one move', () => {
  const grid = ['AMM--', '####-', '-----', '-####', '--B--'];
  const { tint } = distanceOverlay(mapFormatOf(findGame('battleai')).judging, grid, 0);
  expect(labelled(grid, tint).slice(0, 3)).toEqual(['0MM12', '####3', '87654']);
  expect(tint.at({ x: 3, y: 4 })).toBeNull();
});

test('each cell goes to the nearest start, or is level', () => {
  const grid = ['########', '#1   2 #', '########'];
  const { tint, ...counts } = territoryOverlay(judging, grid, 2);
  expect(labelled(grid, tint)[1]).toBe('#11=222#');
  expect(counts).toEqual({ cellsBySeat: [2, 3], levelCells: 1 });
});

test('deaths beyond a map that has since shrunk are not drawn elsewhere', () => {
  const grid = ['--', '--'];
  const deaths = [
    { x: 1, y: 0, count: 2 },
    { x: 2, y: 0, count: 5 },
  ];
  expect(labelled(grid, deathOverlay(grid, deaths).tint)).toEqual(['-2', '--']);
});

/** Tries every run of single steps and pushes through the rules, from each side of the victim. */
function energyToKill(terrain: Grid, victim: Cell): number | null {
  let states = Object.values(directions)
    .map(({ x, y }) => ({ x: victim.x + x, y: victim.y + y }))
    .filter((cell) => tileAt(terrain, cell) === ' ')
    .map((cell) => gridToText(withTile(withTile(terrain, cell, '1'), victim, '2')))
    .map((map) => scriptbotRules.start({ seats: 2, map, seed: '1', settings: { order: '12' } }));
  const lines = Object.keys(directions).flatMap((way) => [`MOVE ${way} 1`, `PUSH ${way} 1`]);
  const seen = new Set<string>();
  for (let energy = 1; states.length > 0; energy++) {
    const next = states.flatMap((state) =>
      lines.map((line) => scriptbotRules.advance(state, [{ kind: 'lines', lines: [line] }]).state),
    );
    if (next.some(({ bots }) => bots[1].hp === 0)) return energy;
    states = next.filter(({ bots, turn }) => {
      const key = bots.map(({ x, y }) => `${x},${y}`).join();
      return turn?.seat === 0 && !seen.has(key) && seen.add(key);
    });
  }
  return null;
}

function expectDangerToFollowTheRules(terrain: Grid) {
  const { tint } = dangerOverlay(judging.danger!, terrain, judging.danger!.costs(terrain));
  const floor = cellsHolding(terrain, ' ');
  expect(floor.map((cell) => tint.at(cell)?.label)).toEqual(
    floor.map((cell) => energyToKill(terrain, cell)?.toString()),
  );
}

test('the cells marked as deadly are those where the rules allow a kill in one turn, at that cost', () => {
  const tile = fc.constantFrom(...'            ###!'.split(''));
  const row = fc.array(tile, { minLength: 7, maxLength: 7 }).map((tiles) => `#${tiles.join('')}#`);
  const terrains = fc
    .array(row, { minLength: 3, maxLength: 6 })
    .map((rows) => ['#########', ...rows, '#########']);
  fc.assert(fc.property(terrains, expectDangerToFollowTheRules), { seed: 6, numRuns: 25 });
  const far = ' '.repeat(14);
  expectDangerToFollowTheRules([
    `##${'#'.repeat(14)}#`,
    `#!${far}#`,
    `# ${far}#`,
    `# ${far}#`,
    `##${'#'.repeat(14)}#`,
  ]);
});
