import { itemAt } from '@shared/collections';
import { incomeOf } from '@shared/games/battleai/production';
import { standings } from '@shared/games/battleai/rules';
import type { BattleState } from '@shared/games/battleai/state';
import type { Board } from '../board';
import { stepMs } from './choreography';
import { BattlePainter } from './painter';
import { study } from './study';
import { tiles } from './tiles';

export const battleaiBoard: Board<BattleState> = {
  createPainter: () => new BattlePainter(),
  aspectRatio: () => 1,
  stepMs: (_, state) => stepMs(state),
  gauges: (state, seat) => [
    { label: 'Points', value: itemAt(standings(state), seat).score, max: null },
    { label: 'Material', value: itemAt(state.material, seat), max: null },
    { label: 'Income', value: incomeOf(state.board, seat), max: null },
  ],
  study,
  tiles,
};
