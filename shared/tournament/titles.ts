import { itemAt, valueFor } from '../collections';
import type { Bracket } from './bracket';
import type { TieState } from './tie-state';

/** A leaderboard's tie is one entrant's runs, and goes by that entrant's name. */
export function tieTitle({ entrants }: Bracket, { tie, round, occupants }: TieState): string {
  const occupant = itemAt(occupants, 0);
  const isAlone = round.contest.kind === 'runs' && typeof occupant === 'number';
  return isAlone ? valueFor(entrants, occupant).name : tie.name;
}

export function matchWord({ round }: TieState): 'run' | 'match' {
  return round.contest.kind === 'runs' ? 'run' : 'match';
}

/** "Final, match 2", or "Slayer, run 2". */
export function matchTitle(bracket: Bracket, state: TieState, number: number): string {
  return `${tieTitle(bracket, state)}, ${matchWord(state)} ${number}`;
}
