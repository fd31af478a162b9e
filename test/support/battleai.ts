import { battleaiRules } from '@shared/games/battleai';
import { battleMaps } from '@shared/games/battleai/map-format';
import type { BattleState } from '@shared/games/battleai/state';
import { readPlayableMap } from '@shared/maps/map-format';

/** The start of a match. Squares left out at the end of `squares` are empty. */
export function opening(squares: string): BattleState {
  const { text } = readPlayableMap(battleMaps, squares.replace(/\s/g, '').padEnd(25, '-'));
  return battleaiRules.start({ seats: 2, map: text, seed: '0', settings: {} });
}

export function playTurn(state: BattleState, moves: string[]) {
  return battleaiRules.advance(
    state,
    moves.map((move) => ({ kind: 'lines', lines: [move] })),
  );
}

export function swapTeams(squares: string): string {
  return squares.replace(/[ab]/gi, (piece) => 'BAba'['ABab'.indexOf(piece)]!);
}
