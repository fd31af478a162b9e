import { range } from '@shared/collections';
import { shieldTurns } from '@shared/games/spider-attack/state';
import { paintDial, paintEmblem } from '../kit/figures';
import type { Stage } from '../kit/stage';
import { noise } from '../motion';
import {
  drawAt,
  fillDisc,
  label,
  origin,
  type Pen,
  type Point,
  ring,
  strokePath,
  withOpacity,
} from '../pen';
import type { HeroPose, MonsterPose, Pose } from './choreography';
import { colors, type Palette } from './palette';

export const figureSize = 290;
/** A spider is stamped in one of this many poses for each stride. */
const gaitPoses = 12;

/** Stamped, as a board may hold dozens. */
function stampEmblem(stage: Stage, seat: number, text: string, at: Point, radius: number): void {
  const figure = { name: `emblem ${seat} ${text}`, reach: 1.3, size: radius * figureSize };
  drawAt(stage.pen, at, radius, () =>
    stage.layers.stamp(stage.pen, figure, (pen) =>
      paintEmblem({ ...stage, pen }, seat, { text, edge: 'bright' }),
    ),
  );
}

export function paintHero(stage: Stage<Palette>, pose: HeroPose): void {
  drawAt(stage.pen, pose, figureSize, () => {
    fillDisc(stage.pen, withOpacity(colors.ink, 0.25), 0.1, 0.75, 1.1, 0.5);
    stampEmblem(stage, pose.hero.owner, String(pose.id), origin, 1);
    paintEnchantments(stage, pose);
  });
}

/** A spider with its health on its back. One that threatens a base wears that seat's shape. */
export function paintMonster(stage: Stage<Palette>, pose: MonsterPose): void {
  const { pen, palette } = stage;
  const { threatens, gone } = pose;
  drawAt(pen, pose, figureSize * (0.74 + pose.fullHealth / 110), () => {
    if (pose.fate === 'killed' && gone > 0) paintSplat(stage, pose);
    if (gone === 1) return;
    pen.globalAlpha = (1 - gone) * pose.presence;
    const gait = Math.round(pose.stride * gaitPoses) % gaitPoses;
    drawAt(pen, origin, 1, () => {
      pen.rotate(pose.heading);
      stage.layers.stamp(pen, { name: `spider ${gait}`, reach: 1.7, size: figureSize }, (layer) =>
        paintSpider(layer, palette.chitin, gait / gaitPoses),
      );
    });
    paintDial(pen, colors.harm, 0.15, 0.69, pose.health / pose.fullHealth);
    label(stage, String(pose.health), origin, 0.82, colors.white);
    paintEnchantments(stage, pose);
    if (threatens !== null) stampEmblem(stage, threatens, '!', { x: 0.95, y: -1.05 }, 0.42);
  });
}

function paintSpider(pen: Pen, chitin: string, stride: number): void {
  paintLegs(pen, chitin, stride);
  fillDisc(pen, chitin, 0.92, 0, 0.42);
  for (const side of [-1, 1]) fillDisc(pen, colors.harm, 1.1, 0.17 * side, 0.11);
  fillDisc(pen, chitin, 0, 0, 0.84);
  fillDisc(pen, colors.ink, 0, 0, 0.78);
  fillDisc(pen, colors.hide, 0, 0, 0.6);
}

function paintLegs(pen: Pen, color: string, stride: number): void {
  const legs = new Path2D();
  for (const side of [-1, 1]) {
    for (const leg of range(4)) {
      const swing = 0.16 * side * Math.sin((2 * stride + leg) * Math.PI);
      const angle = side * (0.85 + 0.5 * leg) + swing;
      const foot = angle + side * (leg - 1.5) * 0.2;
      legs.moveTo(0, 0);
      legs.lineTo(1.2 * Math.cos(angle), 1.2 * Math.sin(angle));
      legs.lineTo(1.55 * Math.cos(foot), 1.55 * Math.sin(foot));
    }
  }
  strokePath(pen, color, 0.13, legs);
}

function paintSplat({ pen, palette }: Stage<Palette>, { id, gone }: MonsterPose): void {
  const paint = withOpacity(palette.mana, 0.6);
  fillDisc(pen, paint, 0, 0, 0.55 * gone);
  for (const drop of range(9)) {
    const angle = 0.7 * (drop + noise(id, drop));
    const reach = gone * (0.85 + 0.8 * noise(drop, id));
    fillDisc(pen, paint, reach * Math.cos(angle), reach * Math.sin(angle), 0.36 - 0.15 * reach);
  }
}

/** A shield is a bubble whose rim runs down with it. Control is a dashed halo. */
function paintEnchantments({ pen, palette }: Stage<Palette>, { shield, isControlled }: Pose): void {
  if (shield > 0) {
    fillDisc(pen, withOpacity(palette.shield, 0.2), 0, 0, 1.65);
    strokePath(pen, palette.shield, 0.04, ring(origin, 1.65));
    paintDial(pen, palette.shield, 0.18, 1.65, shield / shieldTurns);
  }
  if (isControlled) {
    pen.setLineDash([0.3, 0.46]);
    strokePath(pen, palette.control, 0.18, ring(origin, 1.94));
    pen.setLineDash([]);
  }
}
