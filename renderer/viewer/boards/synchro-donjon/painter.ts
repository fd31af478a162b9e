import type { SynchroState } from '@shared/games/synchro-donjon/state';
import type { Painter, Scene } from '../board';
import { phase } from '../motion';
import { paintHeading, paintVerdict } from './captions';
import { endsBoard, type Moment, momentOf, posesOf, stillOf } from './choreography';
import { paintHazards, paintIncidents, paintSweep } from './effects';
import { paintHero } from './figures';
import { Masonry } from './masonry';
import { drawOn, setStage, type Stage } from './stage';

export class SynchroPainter implements Painter<SynchroState> {
  private masonry: Masonry | null = null;

  paint(context: CanvasRenderingContext2D, scene: Scene<SynchroState>): void {
    const { previous, state, progress } = scene;
    const stage = setStage(context, scene);
    const isEnding = endsBoard(previous, state);
    // The old board fades out behind its verdict, and then the new one fades in.
    const change = isEnding && !state.isOver ? phase(progress, 0.7, 1) : 0;
    const moment = change < 0.5 ? momentOf(previous, state, progress) : stillOf(state.dungeon);

    if (scene.names) paintHeading(stage, moment, state.boardCount);
    context.globalAlpha = Math.abs(1 - 2 * change);
    this.paintDungeon(stage, moment);
    if (isEnding) paintVerdict(stage, state, phase(progress, 0.2, 0.3) - phase(change, 0.3, 0.7));
  }

  private paintDungeon(stage: Stage, moment: Moment): void {
    const { pen, palette, origin } = stage;
    const poses = posesOf(moment);
    pen.drawImage(this.masonryLayer(stage, moment.after.tiles), origin.x, origin.y);
    paintHazards(stage, moment);
    for (const pose of poses) paintSweep(stage, moment, pose);
    for (const pose of poses) drawOn(stage, pose, () => paintHero(pen, palette, pose), pose.scale);
    paintIncidents(stage, moment);
  }

  private masonryLayer(stage: Stage, tiles: readonly number[]): OffscreenCanvas {
    const { cell, palette } = stage;
    if (this.masonry?.cell !== cell || this.masonry.palette !== palette) {
      this.masonry = new Masonry(stage, tiles);
    }
    this.masonry.changeTo(stage, tiles);
    return this.masonry.layer;
  }
}
