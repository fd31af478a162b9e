import { isOver, standings } from '@shared/games/battleai/rules';
import { piecesOn } from '@shared/games/battleai/squares';
import type { BattleState } from '@shared/games/battleai/state';
import { winningSeat } from '@shared/replay/result';
import type { Scene } from '../board';
import { drawAt } from '../pen';
import { posesOf, timingOf } from './choreography';
import { paintCollision, paintIncome, paintRefusal, paintRoute } from './effects';
import { palettes } from './palette';
import { paintCrown, paintPiece } from './pieces';
import { margins, projectionOf, type Stage, withFade } from './stage';
import { paintMines, paintTerrain } from './terrain';

export function paint(pen: CanvasRenderingContext2D, scene: Scene<BattleState>): void {
  const stage = { pen, palette: palettes[scene.scheme], fontFamily: scene.fontFamily };
  const margin = scene.names ? margins.match : margins.map;
  const { origin, scale } = projectionOf(scene, margin);
  drawAt(pen, origin, scale, () => {
    paintTerrain(stage, scene.state.board, margin, scene.names !== null);
    paintTurn(stage, scene);
  });
}

function paintTurn(stage: Stage, scene: Scene<BattleState>): void {
  const { previous, state, names } = scene;
  const { travel, blast, income } = timingOf(scene);
  for (const [seat, order] of state.orders.entries()) paintRoute(stage, order, seat, travel);
  paintMines(stage, (blast > 0 ? state : previous).board, names !== null);
  for (const pose of posesOf(scene)) paintPiece(stage, pose);
  for (const collision of state.collisions) paintCollision(stage, collision, blast);
  for (const [seat, order] of state.orders.entries()) paintRefusal(stage, order, seat, travel);
  if (state.orders.length > 0) paintIncome(stage, state.board, income);

  const winner = isOver(state) ? winningSeat(standings(state)) : null;
  for (const piece of piecesOn(state.board)) {
    if (piece.seat !== winner || piece.kind !== 'base') continue;
    withFade(stage, income, piece, () => paintCrown(stage));
  }
}
