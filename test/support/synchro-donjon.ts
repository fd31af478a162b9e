import { synchroDonjonRules } from '@shared/games/synchro-donjon';
import type { SynchroState } from '@shared/games/synchro-donjon/state';

export function startRun(boards = 100, seed = '12648430'): SynchroState {
  return synchroDonjonRules.start({ seats: 1, map: null, seed, settings: { boards } });
}

export function answer(state: SynchroState, line: string | number) {
  return synchroDonjonRules.advance(state, [{ kind: 'lines', lines: [String(line)] }]);
}

const moves = [
  [10, -16],
  [12, 16],
  [13, -1],
  [11, 1],
] as const;

/** The published strategy, without processes. Returns every state of the run. */
export function referenceRun(order: number[], attacks: boolean, boards = 100): SynchroState[] {
  const states = [startRun(boards)];
  while (!states.at(-1)!.isOver) {
    const { tiles, heroes } = states.at(-1)!.dungeon;
    const leader = order.find((hero) => heroes[hero] !== -1)!;
    const firstSteps = new Map([[heroes[leader]!, 0]]);
    for (const [cell, first] of firstSteps) {
      for (const [action, offset] of moves) {
        const next = cell + offset;
        if (tiles[next] !== 101 && !firstSteps.has(next)) firstSteps.set(next, first || action);
      }
    }
    const isNear = (kind: number) =>
      heroes
        .flatMap((cell) => (cell === -1 ? [] : moves.map(([, offset]) => tiles[cell + offset]!)))
        .some((tile) => tile >= kind && tile <= kind + 4);
    const isAttack = attacks && isNear(107) && !isNear(112);
    const action = isAttack ? 14 : firstSteps.get(tiles.indexOf(117 + leader))!;
    states.push(answer(states.at(-1)!, action).state);
  }
  return states;
}
