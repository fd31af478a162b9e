import { itemAt } from '@shared/collections';
import { firstLeagueWith } from '@shared/games/spider-attack/leagues';
import type { SpiderAttackState } from '@shared/games/spider-attack/state';
import type { Painter, Scene, Surface } from '../board';
import { Kept } from '../kept';
import { type Box, createLayer } from '../pen';
import { Stamps } from '../stamps';
import { paintBanner, paintBase } from './bases';
import { heroPoses, monsterPoses, stateShown } from './choreography';
import { paintAttacks, paintBaseHit, paintMessages, paintSpells } from './effects';
import { paintField, paintSight } from './field';
import { figureSize, paintHero, paintMonster } from './figures';
import { frameOf, projectionOf, setStage } from './stage';

export class SpiderAttackPainter implements Painter<SpiderAttackState> {
  private readonly field = new Kept<OffscreenCanvas>();
  private readonly figures = new Kept<Stamps>();

  paint(context: CanvasRenderingContext2D, scene: Scene<SpiderAttackState>): void {
    const frame = frameOf(scene);
    context.drawImage(this.fieldLayer(scene, frame), frame.x, frame.y);
    const stage = setStage(context, scene, frame);
    const stamps = this.figures.for(
      [frame.width, scene.scheme],
      () => new Stamps(figureSize * projectionOf(frame).scale),
    );
    const { players } = stateShown(scene);
    const heroes = heroPoses(scene);
    const monsters = monsterPoses(scene);
    const poses = new Map([...heroes, ...monsters].map((pose) => [pose.id, pose]));

    for (const [seat, player] of players.entries()) {
      if (scene.state.league >= firstLeagueWith.fog) paintSight(stage, seat, heroes);
      paintBaseHit(stage, scene, seat);
      paintBase(stage, seat, !player.isEliminated);
    }
    paintSpells(stage, scene, poses);
    for (const pose of monsters) paintMonster(stage, stamps, pose);
    paintAttacks(stage, scene, poses);
    for (const pose of heroes) paintHero(stage, stamps, pose);
    for (const [seat, name] of scene.names?.entries() ?? []) {
      paintBanner(stage, seat, itemAt(players, seat), name);
    }
    paintMessages(stage, heroes);
  }

  private fieldLayer(surface: Surface, frame: Box): OffscreenCanvas {
    return this.field.for([frame.width, frame.height, surface.scheme], () =>
      createLayer(frame.width, frame.height, (pen) =>
        paintField(setStage(pen, surface, { ...frame, x: 0, y: 0 })),
      ),
    );
  }
}
