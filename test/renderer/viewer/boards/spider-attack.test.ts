import { spiderAttackRules } from '@shared/games/spider-attack';
import { expect, it } from 'vitest';
import { heroPoses, monsterPoses } from '@renderer/viewer/boards/spider-attack/choreography';
import { fixtureTraces } from '../../../support/conformance';

const { seed, league, turns } = fixtureTraces('spider-attack')[1];
const states = [spiderAttackRules.start({ seats: 2, map: null, seed, settings: { league } })];
for (const { out } of turns) {
  states.push(
    spiderAttackRules.advance(
      states.at(-1)!,
      out.map((lines) => ({ kind: 'lines', lines })),
    ).state,
  );
}

function posesAt(frame: number, progress: number) {
  const moment = { previous: states[frame - 1]!, state: states[frame]!, progress };
  return [...heroPoses(moment), ...monsterPoses(moment)];
}

it('begins each step where the last one ended, and lets nobody pop in or out', () => {
  const visible = (poses) =>
    poses
      .filter(({ presence, gone }) => presence !== 0 && gone !== 1)
      .map(({ id, x, y, health, shield }) => ({ id, x, y, health, shield }))
      .sort((first, second) => first.id - second.id);
  for (let frame = 2; frame < states.length; frame++) {
    expect(visible(posesAt(frame, 0)), `frame ${frame}`).toEqual(visible(posesAt(frame - 1, 1)));
  }
});

it('has a pose for both ends of every blow and spell, even on a monster that dies of it', () => {
  const targets = states.flatMap(({ deeds }, frame) =>
    deeds.flatMap((deed) => ('target' in deed ? [{ frame, ...deed }] : [])),
  );
  expect(new Set(targets.map(({ kind }) => kind)).size).toBe(3);
  for (const { frame, source, target } of targets) {
    expect(posesAt(frame, 1).map(({ id }) => id)).toEqual(expect.arrayContaining([source, target]));
  }
});

it('draws heroes apart when they share a spot', () => {
  const heroes = states[0]!.heroes.map((hero) => ({ ...hero, position: { x: 5000, y: 5000 } }));
  const state = { ...states[0]!, heroes };
  const spots = heroPoses({ previous: state, state, progress: 1 });
  expect(new Set(spots.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`)).size).toBe(6);
});

it('draws a hero beside the monster that it stands on', () => {
  const state = states[30]!;
  const position = { x: 8000, y: 4000 };
  const monsters = [{ ...state.monsters[0]!, position }];
  const fight = { ...state, monsters, removed: [], heroes: [{ ...state.heroes[0]!, position }] };
  const [hero] = heroPoses({ previous: fight, state: fight, progress: 1 });
  expect(position.x - hero!.x).toBeGreaterThan(500);
});
