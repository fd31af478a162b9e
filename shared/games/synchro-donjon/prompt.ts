import type { Prompt } from '../rules';
import type { SynchroState } from './state';
import { hazardOf, placeOf } from './tiles';

const newBoard = [-1, -1, 20, -1];
const trapAppeared = 21;
const spikesAppeared = 22;
/** The original names this hero whoever sprang the trap. */
const blamedHero = 3;

export function prompt(state: SynchroState): Prompt {
  const { index, turns, damage, tiles, heroes } = state.dungeon;
  const events = eventsFor(state);
  const lines = [[index, turns + 1, damage], tiles, heroes, [events.length, ...events.flat()]];
  return { stdin: lines.map((line) => `${line.join(' ')}\n`).join('') };
}

function eventsFor({ dungeon, lastTurn }: SynchroState): number[][] {
  if (dungeon.turns === 0 || !lastTurn) return [newBoard];
  return lastTurn.incidents
    .filter((incident) => incident.kind === 'appeared')
    .map(({ cell, tile }) => {
      const { x, y } = placeOf(cell);
      return [x, y, hazardOf(tile)?.kind === 'trap' ? trapAppeared : spikesAppeared, blamedHero];
    });
}
