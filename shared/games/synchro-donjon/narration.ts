import { itemAt } from '../../collections';
import { counted } from '../../words';
import { nameIn } from '../events';
import type { GameEvent } from '../rules';
import { type BoardResult, damagePerWound, type Incident, turnCap } from './state';
import { hazardOf, heroNames, placeOf } from './tiles';

const deeds = {
  exit: { weight: 'routine', deed: 'reaches the exit' },
  slain: { weight: 'routine', deed: 'kills a monster' },
  sprung: { weight: 'routine', deed: 'springs a trap' },
  spiked: { weight: 'notable', deed: `steps on spikes: ${damagePerWound} damage` },
  bitten: { weight: 'notable', deed: `is bitten by a monster: ${damagePerWound} damage` },
  blast: { weight: 'notable', deed: `is hurt by the trap: ${damagePerWound} damage` },
} as const;

export function narrate(incident: Incident): GameEvent {
  const { kind } = incident;
  if (kind !== 'appeared') {
    const { weight, deed } = deeds[kind];
    return { kind, seat: null, weight, text: `${itemAt(heroNames, incident.hero)} ${deed}` };
  }
  const { x, y } = placeOf(incident.cell);
  const what = hazardOf(incident.tile)?.kind === 'trap' ? 'A new trap appears' : 'Spikes appear';
  return { kind, seat: null, weight: 'routine', text: `${what} at (${x}, ${y})` };
}

export function narrateBoard(index: number, result: BoardResult): GameEvent {
  const { turns, damage, score, isSolved } = result;
  const board = `board ${index + 1}`;
  if (!isSolved) {
    const text = `${nameIn(0)} is still in ${board} after ${turnCap} turns, and scores nothing`;
    return { kind: 'unsolved', seat: 0, weight: 'warning', text };
  }
  const cost = `${counted(turns, 'turn')} with ${damage === 0 ? 'no' : damage} damage`;
  const text = `${nameIn(0)} clears ${board} in ${cost}: ${counted(score, 'point')}`;
  return { kind: 'solved', seat: 0, weight: damage === 0 ? 'highlight' : 'notable', text };
}

export function narrateQuitting(index: number): GameEvent {
  const text = `${nameIn(0)} quits on board ${index + 1}`;
  return { kind: 'quit', seat: 0, weight: 'highlight', text };
}
