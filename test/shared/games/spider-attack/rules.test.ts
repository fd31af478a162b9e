import type { Reply } from '@shared/games/rules';
import { spiderAttackRules as rules } from '@shared/games/spider-attack';
import { JavaRandom } from '@shared/games/spider-attack/java-random';
import type { SpiderAttackState } from '@shared/games/spider-attack/state';
import { describe, expect, it } from 'vitest';
import { deepFreeze } from '../../../support/deep-freeze';

const at = (x: number, y: number) => ({ x, y });
const says = (...lines: string[]): Reply => ({
  kind: 'lines',
  lines: [...lines, 'WAIT', 'WAIT', 'WAIT'].slice(0, 3),
});

/** The position after turn 1, with heroes changed by id and these monsters, numbered from 6. */
function position({
  mana = 100,
  health = [3, 3],
  heroes = {},
  monsters = [] as object[],
} = {}): SpiderAttackState {
  const start = rules.start({ seats: 2, map: null, seed: '42', settings: {} });
  const { state } = rules.advance(start, [says(), says()]);
  return {
    ...state,
    players: state.players.map((player, seat) => ({ ...player, mana, health: health[seat]! })),
    heroes: state.heroes.map((hero) => ({ ...hero, ...heroes[hero.id] })),
    monsters: monsters.map((monster, index) => ({
      ...state.monsters[0]!,
      id: 6 + index,
      ...monster,
    })),
  };
}

/** Freezing the state proves that a turn changes nothing in place. */
const play = (state: SpiderAttackState, first = says(), second = says()) =>
  rules.advance(deepFreeze(state), [first, second]);
const scores = (state: SpiderAttackState) => rules.standings(state).map(({ score }) => score);

it.each([
  ['42', 0.7275636800328681],
  ['-1', 0.26894263088050496],
])('seed %s draws as Java does', (seed, first) => {
  expect(JavaRandom.seeded(seed).double()).toBe(first);
});

it('draws again when a bounded number would be biased', () => {
  // The next state after this one is all ones.
  const state = 0x817bb27b1744;
  const skipped = new JavaRandom(2 ** 48 - 1);
  expect(new JavaRandom(state).below(5000)).toBe(skipped.below(5000));
});

describe('a spell', () => {
  const monsters = [
    { position: at(3331, 1131) },
    { position: at(3332, 1131) },
    { position: at(9000, 4500) },
    { position: at(1131, -1) },
    { position: at(2500, 2500), shield: 1 },
  ];

  it.each([
    ['SPELL WIND 0 0', 9, 'no-mana', 9],
    ['SPELL SHIELD 99', 9, 'no-mana', 9],
    ['SPELL SHIELD 99', 10, 'no-target', 10],
    ['SPELL SHIELD -1', 10, 'no-target', 10],
    ['SPELL CONTROL 9 0 0', 10, 'no-target', 10],
    ['SPELL SHIELD 7', 10, 'out-of-range', 10],
    ['SPELL CONTROL 8 0 0', 10, 'unseen', 10],
    ['SPELL CONTROL 10 0 0', 10, 'shielded', 0],
  ])('%s with %i mana fails as %s', (line, mana, kind, left) => {
    const { state, events } = play(position({ mana, monsters }), says(line));
    expect(events).toMatchObject([{ kind, seat: 0, weight: 'warning' }]);
    expect(state.players[0]).toMatchObject({ mana: left, isEliminated: false });
  });

  it('reaches exactly 2200, and two shields in one turn are both paid for', () => {
    const { state } = play(position({ monsters }), says('SPELL SHIELD 6', 'SPELL SHIELD 6'));
    expect(state.monsters[0]!.shield).toBe(12);
    expect(state.players[0]!.mana).toBe(80);
  });

  it('fails in the order of resolution, not of the heroes', () => {
    const { events } = play(
      position({ mana: 0 }),
      says('SPELL WIND 0 0', 'SPELL SHIELD 0', 'SPELL CONTROL 0 0 0'),
    );
    expect(events.map(({ text }) => /cast (\w+)/.exec(text)![1])).toEqual([
      'CONTROL',
      'SHIELD',
      'WIND',
    ]);
  });
});

describe('monsters thrown out of a zone', () => {
  const east = 'SPELL WIND 9000 1000';
  const heading = (angle: number) =>
    at(expect.closeTo(400 * Math.cos(angle), 6), expect.closeTo(400 * Math.sin(angle), 6));

  function eject(layout, first: Reply, second = says()) {
    const before = position(layout);
    const { state } = play(before, first, second);
    const random = new JavaRandom(before.random);
    const angles = [random.double(), random.double()].map((draw) => draw * 2 * Math.PI) as [
      number,
      number,
    ];
    return { angles, velocities: state.monsters.map(({ velocity }) => velocity) };
  }

  it('draw by caster id before monster id', () => {
    const heroes = { 0: { position: at(3000, 1000) }, 1: { position: at(1000, 3000) } };
    const monsters = [{ position: at(1000, 4000) }, { position: at(4000, 1000) }];
    const { angles, velocities } = eject({ heroes, monsters }, says(east, 'SPELL WIND 1000 9000'));
    expect(velocities).toEqual([heading(angles[1]), heading(angles[0])]);
  });

  it.each([
    ['the same point', at(4000, 1000)],
    ['mirrored points', at(13630, 8000)],
  ])('share a draw when they land on %s', (_, twin) => {
    const heroes = { 0: { position: at(3000, 1000) }, 3: { position: at(14630, 8000) } };
    const monsters = [{ position: at(4000, 1000) }, { position: twin }];
    const { angles, velocities } = eject(
      { heroes, monsters },
      says(east),
      says('SPELL WIND 0 8000'),
    );
    expect(velocities).toEqual([heading(angles[0]), heading(angles[0] + Math.PI)]);
  });
});

describe('a player', () => {
  const controlled = { goals: [at(9000, 1414)] };

  it.each<[Reply, string]>([
    [{ kind: 'timeout' }, 'timeout'],
    [{ kind: 'crash' }, 'crash'],
    [{ kind: 'lines', lines: ['MOVE 0 0', 'WAIT'] }, 'timeout'],
  ])('who gives %j loses, and not even a controlled hero moves', (reply, kind) => {
    const before = position({ heroes: { 2: controlled } });
    const { state, events } = play(before, reply);
    expect(events).toMatchObject([
      { kind, seat: 0 },
      { kind: 'elimination', weight: 'highlight' },
    ]);
    expect(state.heroes).toEqual(before.heroes);
    expect([rules.waitingOn(state), scores(state)]).toEqual([[], [0, 1]]);
  });

  it('keeps the orders before an invalid line, and no others', () => {
    const { state, events } = play(
      position({ heroes: { 2: controlled } }),
      says('MOVE 1131 1500 off', 'oops'),
    );
    expect(events[0]).toMatchObject({ kind: 'invalid', seat: 0 });
    expect(state.heroes.slice(0, 3)).toMatchObject([
      { position: at(1131, 1500), message: 'off' },
      { position: at(1414, 849) },
      { position: at(849, 1414) },
    ]);
  });

  it('can say anything for a controlled hero, whose message is not shown', () => {
    const before = position({ heroes: { 1: controlled, 2: { ...controlled, message: 'old' } } });
    const { state, events } = play(before, says('WAIT', 'oops', 'WAIT hello'));
    expect(events).toEqual([]);
    expect(state.heroes[2]).toMatchObject({ position: at(1649, 1414), message: '', goals: [] });
  });

  it('wins on base health by slipping just as the other base falls', () => {
    const striker = { position: at(17630, 8500), velocity: at(0, 400) };
    const { state, events } = play(position({ health: [2, 1], monsters: [striker] }), says('oops'));
    expect(events.map(({ kind }) => kind)).toEqual([
      'invalid',
      'elimination',
      'base-hit',
      'elimination',
    ]);
    expect(scores(state)).toEqual([2, 0]);
  });

  it('draws when both time out with nothing between them', () => {
    const { state } = play(position(), { kind: 'timeout' }, { kind: 'timeout' });
    expect(rules.standings(state).map(({ rank }) => rank)).toEqual([1, 1]);
  });
});

it('keeps the empty forecast of a monster that was steered onto itself', () => {
  const monster = { position: at(5500, 500), velocity: at(-100, 0), nextGoals: [at(5400, 500)] };
  const steered = play(position({ monsters: [monster] })).state;
  const later = play(play(steered).state).state;
  expect(rules.prompt(later, 0).stdin).toContain('6 0 5300 500 0 0 10 -100 0 0 0\n');
});
