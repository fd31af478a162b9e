import { isOver, standings } from '@shared/games/battleai/rules';
import { piecesOn, wall } from '@shared/games/battleai/squares';
import type { BattleState } from '@shared/games/battleai/state';
import { cellsHolding } from '@shared/maps/grid';
import { winningSeat } from '@shared/records/result';
import type { Painter, Scene } from '../board';
import { Kept } from '../kept';
import { createLayer, drawAt } from '../pen';
import { Stamps } from '../stamps';
import { posesOf, timingOf } from './choreography';
import { paintCollision, paintIncome, paintRefusal, paintRoute } from './effects';
import { paintMines } from './mines';
import { palettes } from './palette';
import { paintCrown, paintPiece } from './pieces';
import { margins, projectionOf, type Stage, withFade } from './stage';
import { paintTerrain } from './terrain';

export class BattlePainter implements Painter<BattleState> {
  private readonly terrain = new Kept<OffscreenCanvas>();
  private readonly mines = new Kept<Stamps>();

  paint(pen: CanvasRenderingContext2D, scene: Scene<BattleState>): void {
    const stage = { pen, palette: palettes[scene.scheme], fontFamily: scene.fontFamily };
    const margin = scene.names ? margins.match : margins.map;
    const { origin, scale } = projectionOf(scene, margin);
    this.stampTerrain(stage, scene, margin);
    const stamps = this.mines.for([scale, scene.scheme], () => new Stamps(scale));
    drawAt(pen, origin, scale, () => paintTurn(stage, stamps, scene));
  }

  private stampTerrain(stage: Stage, scene: Scene<BattleState>, margin: number): void {
    const { width, height, scheme, fontFamily, names, state } = scene;
    const span = Math.min(width, height);
    const [left, top] = [Math.floor((width - span) / 2), Math.floor((height - span) / 2)];
    const walls = cellsHolding(state.board, wall);
    const key = [width, height, scheme, fontFamily, margin, JSON.stringify(walls)];
    const layer = this.terrain.for(key, () => {
      const { origin, scale } = projectionOf(scene, margin);
      // One pixel more, as the board may begin halfway through one.
      return createLayer(span + 1, span + 1, (pen) => {
        pen.translate(-left, -top);
        drawAt(pen, origin, scale, () =>
          paintTerrain({ ...stage, pen }, state.board, margin, names !== null),
        );
      });
    });
    stage.pen.drawImage(layer, left, top);
  }
}

function paintTurn(stage: Stage, stamps: Stamps, scene: Scene<BattleState>): void {
  const { previous, state, names } = scene;
  const { travel, blast, income } = timingOf(scene);
  for (const [seat, order] of state.orders.entries()) paintRoute(stage, order, seat, travel);
  paintMines(stage, stamps, (blast > 0 ? state : previous).board, names !== null);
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
