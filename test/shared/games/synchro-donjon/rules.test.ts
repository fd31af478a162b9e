import { synchroDonjonRules as rules } from '@shared/games/synchro-donjon';
import { Dice } from '@shared/games/synchro-donjon/dice';
import { generateDungeon } from '@shared/games/synchro-donjon/generation';
import { playTurn } from '@shared/games/synchro-donjon/turn';
import { describe, expect, it } from 'vitest';
import { answer, referenceRun, startRun } from '../../../support/synchro-donjon';

describe('the published figures', () => {
  it('digs the first board', () => {
    const rows = `
       1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1
       1  0  0  0  0  0  0  0  0  1  0  0  0  0  0  1
      20  0  0  0  1  0  0  1  0  0  0  1  0  0  0 17
       1  0  1  0  0  0  1  0  0  0  7  0  0  9  0  1
       1  0  0  1  0  0 11  0  0  1  0  0  0  0  0  1
      18  0  0  0  0  1 10  0  0  0  1  0  0  0  0 19
       1  0  4  0  0  0 12  0  0  0  0  0  0  0  0  1
       1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1`;
    const tiles = rows.match(/\d+/g)!.map((code) => 100 + Number(code));
    expect(startRun().randomState).toBe(3522691658);
    expect(rules.prompt(startRun(), 0).stdin).toBe(
      `0 1 0\n${tiles.join(' ')}\n17 30 97 110\n1 -1 -1 20 -1\n`,
    );
  });

  it.each([
    [[0, 1, 2, 3], false, '39/50 75/90 80/50 73/90', 2171],
    [[0, 2, 1, 3], false, '39/50 67/90 70/40 62/60', 3730],
    [[0, 2, 1, 3], true, '43/20 71/50 72/30 65/50', 5475],
  ])('order %j, attacking: %s', (order, attacks, firstBoards, score) => {
    const end = referenceRun(order, attacks).at(-1)!;
    const costs = end.results.map(({ turns, damage }) => `${turns}/${damage}`);
    expect(costs.slice(0, 4).join(' ')).toBe(firstBoards);
    expect(rules.standings(end)).toMatchObject([{ rank: 1, score, stats: { solved: 100 } }]);
    expect(rules.turns(end)).toBe(end.results.reduce((total, { turns }) => total + turns, 0));
    expect(Math.max(...end.results.map(({ turns }) => turns))).toBeLessThanOrEqual(108);
    expect(
      [1, 2, 3].map((boards) => referenceRun(order, attacks, boards).at(-1)!.randomState),
    ).toEqual([594213422, 236840551, 2464859390]);
  });
});

/** An open room with these tiles in it. Heroes that are not placed have left. */
function room(changes: Record<number, number>, cells: number[], randomState = 0) {
  const state = startRun(2);
  const tiles = state.dungeon.tiles.map((tile, cell) => {
    const isInside = cell > 16 && cell < 111 && cell % 16 !== 0 && cell % 16 !== 15;
    return changes[cell] ?? (isInside ? 100 : tile);
  });
  const heroes = [0, 1, 2, 3].map((hero) => cells[hero] ?? -1);
  return { ...state, randomState, dungeon: { ...state.dungeon, tiles, heroes } };
}

describe('a turn', () => {
  // prettier-ignore
  it.each([
    ['spikes hurt and stay', { 51: 103 }, [50], 11, { 51: 103 }, [51], 10],
    ['a hero is immune to its own colour', { 51: 107 }, [50], 11, { 51: 107 }, [51], 0],
    ['nobody is immune to the fifth colour', { 51: 106 }, [50, 50, 50, 50], 11, { 51: 106 }, [51, 51, 51, 51], 40],
    ['a monster bites only the first to come', { 51: 111 }, [50, 50], 11, {}, [51, 51], 10],
    ['a wall spares a hero who stands on spikes', { 17: 103 }, [17], 10, { 17: 103 }, [17], 0],
    ["another hero's exit is a wall", {}, [46, 46], 11, {}, [-1, 46], 0],
    ['an attack kills monsters of any colour', { 34: 107, 49: 111, 35: 108 }, [50], 14, { 35: 108 }, [50], 0],
    ['an attack leaves spikes, own traps and its own cell', { 34: 103, 49: 112, 50: 108 }, [50], 14, { 34: 103, 49: 112, 50: 108 }, [50], 0],
    ['a wait steps on spikes again', { 50: 103 }, [50], 'zzz', { 50: 103 }, [50], 10],
    ['a wait wakes a monster underfoot', { 50: 108 }, [50], '', {}, [50], 10],
  ])('%s', (_, tiles, heroes, line, tilesAfter, heroesAfter, damage) => {
    const before = room(tiles, heroes);
    const { dungeon } = room(tilesAfter, heroesAfter);
    expect(answer(before, line).state.dungeon).toEqual({ ...dungeon, turns: 1, damage });
    expect(before).toEqual(room(tiles, heroes));
  });

  it.each(['', '9', '16', '10 11', '010', '+10', '10.0', 'up'])('%j is a wait', (line) => {
    const { state, events } = answer(startRun(), line);
    expect(state.dungeon).toEqual({ ...startRun().dungeon, turns: 1 });
    expect(events).toMatchObject([{ kind: 'invalid', seat: 0 }]);
  });

  it('ignores surrounding space, and has nothing to say about a plain step', () => {
    const { state, events } = answer(room({}, [50]), ' \t12 ');
    expect([state.dungeon.heroes[0], events]).toEqual([66, []]);
    expect(rules.prompt(state, 0).stdin).toMatch(/^0 2 0\n.*\n66 -1 -1 -1\n0\n$/);
  });
});

describe('a sprung trap', () => {
  it.each([
    ['hurts and raises spikes', [0, 4, 2, 1], { 53: 103 }, 10],
    ['lays a trap', [1, 4, 2, 3], { 53: 115 }, 0],
    ['raises spikes', [2, 4, 2, 0], { 53: 102 }, 0],
    ['draws no colour for a cell with a hero', [0, 2, 2], {}, 10],
  ])('%s', (_, draws, tiles, damage) => {
    const left = [...draws];
    const dice = { state: 0, draw: () => left.shift()! };
    const { dungeon } = playTurn(room({ 51: 113 }, [50]).dungeon, 'right', dice);
    expect(dungeon).toEqual({ ...room(tiles, [51]).dungeon, turns: 1, damage });
    expect(left).toEqual([]);
  });

  it('is reported to the bot once, and blamed on hero 3', () => {
    // From state 0 the generator gives 38, 7719, 21238 and 2437.
    const { state, events } = answer(room({ 51: 113 }, [50]), 14);
    expect(events.map(({ text }) => text)).toEqual([
      'Yellow springs a trap',
      'Spikes appear at (6, 5)',
    ]);
    expect(rules.prompt(state, 0).stdin).toMatch(/\n1 6 5 22 3\n$/);
    expect(rules.prompt(answer(state, 14).state, 0).stdin).toMatch(/\n0\n$/);
  });
});

describe('the end of a board', () => {
  const after = (turns: number, state: ReturnType<typeof room>) => ({
    ...state,
    dungeon: { ...state.dungeon, turns },
  });

  it.each([
    [9, 140],
    [200, 0],
    [499, 0],
  ])('is solved after turn %i, for %i points', (turns, score) => {
    const { state } = answer(after(turns, room({}, [46])), 11);
    expect(state.results).toEqual([{ turns: turns + 1, damage: 0, isSolved: true, score }]);
  });

  it('comes unsolved at 500 turns, with traps resolved and their events dropped', () => {
    const { state, events } = answer(after(499, room({ 51: 113 }, [50])), 11);
    const dice = new Dice(0);
    for (let draw = 0; draw < 4; draw++) dice.draw(1);
    expect(state.results).toEqual([{ turns: 500, damage: 0, isSolved: false, score: 0 }]);
    expect(state.dungeon).toEqual(generateDungeon(dice, 1));
    expect(events.at(-1)!.kind).toBe('unsolved');
    expect(rules.prompt(state, 0).stdin).toMatch(/^1 1 0\n[^]*\n1 -1 -1 20 -1\n$/);
  });

  it.each([
    ['quit', { kind: 'lines', lines: ['15'] }],
    ['timeout', { kind: 'timeout' }],
    ['crash', { kind: 'crash' }],
  ] as const)('keeps what was earned before a %s', (kind, reply) => {
    const { state, events } = rules.advance(answer(room({}, [46]), 11).state, [reply]);
    expect(rules.waitingOn(state)).toEqual([]);
    expect(rules.standings(state)).toMatchObject([{ score: 149, stats: { solved: 1 } }]);
    expect(events).toMatchObject([{ kind }]);
  });
});
