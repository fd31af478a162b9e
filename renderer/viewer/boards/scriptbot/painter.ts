import { itemAt } from '@shared/collections';
import { standings } from '@shared/games/scriptbot/rules';
import type { ScriptbotState } from '@shared/games/scriptbot/state';
import type { Grid } from '@shared/maps/grid';
import { winningSeat } from '@shared/records/result';
import type { Painter, Scene } from '../board';
import { Kept } from '../kept';
import { poseOf, turnShown } from './choreography';
import { paintBursts, paintCallout, paintSpotlight, paintTrail, shakeOf } from './effects';
import { paintCrown, paintRemains, paintRobot, paintStart } from './robot';
import { setStage, type Stage } from './stage';
import { paintTags } from './tags';
import { paintTerrain } from './terrain';

export class ScriptbotPainter implements Painter<ScriptbotState> {
  private readonly terrain = new Kept<OffscreenCanvas>();

  paint(context: CanvasRenderingContext2D, scene: Scene<ScriptbotState>): void {
    const { bots, terrain } = scene.state;
    const stage = setStage(context, scene);
    context.translate(Math.round(shakeOf(scene) * stage.unit), 0);
    context.drawImage(this.terrainLayer(stage, terrain), stage.arena.x, stage.arena.y);
    if (!scene.names) {
      for (const [seat, bot] of bots.entries()) paintStart(stage, seat, bot);
      return;
    }

    const poses = bots.map((_, seat) => poseOf(scene, seat));
    const turn = turnShown(scene);
    const lit = turn ? turn.seat : winningSeat(standings(scene.state));
    for (const pose of poses) paintTrail(stage, pose);
    for (const pose of poses) paintRemains(stage, pose);
    if (lit !== null) paintSpotlight(stage, itemAt(poses, lit));
    for (const pose of poses.toSorted((far, near) => far.y - near.y)) paintRobot(stage, pose);
    if (!turn && lit !== null) paintCrown(stage, itemAt(poses, lit));
    paintBursts(stage, scene, poses);
    paintTags(stage, scene, poses, scene.names);
    for (const pose of poses) paintCallout(stage, scene, pose);
  }

  private terrainLayer(stage: Stage, terrain: Grid): OffscreenCanvas {
    const { cell, palette } = stage;
    return this.terrain.for([terrain, cell, palette], () => paintTerrain(stage, terrain));
  }
}
