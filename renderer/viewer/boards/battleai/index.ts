import { itemAt } from '@shared/collections';
import { incomeOf } from '@shared/games/battleai/production';
import { isOver, standings } from '@shared/games/battleai/rules';
import { piecesOn } from '@shared/games/battleai/squares';
import type { BattleState } from '@shared/games/battleai/state';
import { winningSeat } from '@shared/records/result';
import type { Board, Moment } from '../board';
import { withFade } from '../kit/effects';
import { paintCrown } from '../kit/figures';
import type { Stage } from '../kit/stage';
import { posesOf, stepMs, timingOf } from './choreography';
import { paintCollision, paintIncome, paintRefusal, paintRoute } from './effects';
import { paintMines } from './mines';
import { type Palette, palettes } from './palette';
import { stampPiece } from './pieces';
import { study } from './study';
import { frameOf, paintTerrain } from './terrain';
import { tiles } from './tiles';

export const battleaiBoard: Board<BattleState, Palette> = {
  palettes,
  world: (_, isMatch) => ({ area: frameOf(isMatch), closest: 3.6 }),
  paint,
  stepMs: (_, state) => stepMs(state),
  gauges: (state, seat) => [
    { label: 'Points', value: itemAt(standings(state), seat).score, max: null },
    { label: 'Material', value: itemAt(state.material, seat), max: null },
    { label: 'Income', value: incomeOf(state.board, seat), max: null },
  ],
  study,
  tiles,
};

function paint(stage: Stage<Palette>, moment: Moment<BattleState>): void {
  const { pen } = stage;
  const { previous, state } = moment;
  const { travel, blast, income } = timingOf(moment);
  paintTerrain(stage, state.board);
  for (const [seat, order] of state.orders.entries()) paintRoute(stage, order, seat, travel);
  paintMines(stage, (blast > 0 ? state : previous).board);
  for (const pose of posesOf(moment)) stampPiece(stage, pose);
  for (const collision of state.collisions) paintCollision(stage, collision, blast);
  for (const [seat, order] of state.orders.entries()) paintRefusal(stage, order, seat, travel);
  if (state.orders.length > 0) paintIncome(stage, state.board, income);

  const winner = isOver(state) ? winningSeat(standings(state)) : null;
  for (const piece of piecesOn(state.board)) {
    if (piece.seat !== winner || piece.kind !== 'base') continue;
    withFade(pen, income, piece, () => paintCrown(pen, { x: 0, y: -0.33 }, 0.36));
  }
}
