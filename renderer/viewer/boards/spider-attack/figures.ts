import { range } from '@shared/collections';
import { shieldTurns } from '@shared/games/spider-attack/state';
import { noise } from '../motion';
import {
  drawAt,
  fillDisc,
  fillPath,
  label,
  origin,
  type Pen,
  ring,
  strokePath,
  withOpacity,
} from '../pen';
import { seatInk, seatStyle } from '../seats';
import type { Stamps } from '../stamps';
import type { HeroPose, MonsterPose, Pose } from './choreography';
import { colors } from './palette';
import { type Stage } from './stage';

export const figureSize = 290;
/** A spider is stamped in one of this many poses for each stride. */
const gaitPoses = 12;
const top = -Math.PI / 2;

/** A seat's shape with a number on it. */
function paintEmblem(stage: Stage, stamps: Stamps, seat: number, text: string, radius = 1): void {
  const { color, outline } = seatStyle(seat);
  stamps.stamp(stage.pen, `emblem ${seat} ${radius}`, 1.3 * radius, (pen) => {
    pen.scale(radius, radius);
    strokePath(pen, colors.ink, 0.42, outline);
    strokePath(pen, colors.white, 0.24, outline);
    fillPath(pen, color, outline);
  });
  label(stage, text, origin, 1.15 * radius, seatInk);
}

export function paintHero(stage: Stage, stamps: Stamps, pose: HeroPose): void {
  drawAt(stage.pen, pose, figureSize, () => {
    fillDisc(stage.pen, withOpacity(colors.ink, 0.25), 0.1, 0.75, 1.1, 0.5);
    paintEmblem(stage, stamps, pose.hero.owner, String(pose.id));
    paintEnchantments(stage, pose);
  });
}

/** A spider with its health on its back. One that threatens a base wears that seat's shape. */
export function paintMonster(stage: Stage, stamps: Stamps, pose: MonsterPose): void {
  const { pen, palette } = stage;
  const { threatens, gone } = pose;
  drawAt(pen, pose, figureSize * (0.74 + pose.fullHealth / 110), () => {
    if (pose.fate === 'killed' && gone > 0) paintSplat(stage, pose);
    if (gone === 1) return;
    pen.globalAlpha = (1 - gone) * pose.presence;
    const gait = Math.round(pose.stride * gaitPoses) % gaitPoses;
    drawAt(pen, origin, 1, () => {
      pen.rotate(pose.heading);
      stamps.stamp(pen, `spider ${gait}`, 1.7, (layer) =>
        paintSpider(layer, palette.chitin, gait / gaitPoses),
      );
    });
    const share = pose.health / pose.fullHealth;
    strokePath(pen, colors.harm, 0.15, ring(origin, 0.69, top, top + 2 * Math.PI * share));
    label(stage, String(pose.health), origin, 0.82, colors.white);
    paintEnchantments(stage, pose);
    if (threatens === null) return;
    drawAt(pen, { x: 0.95, y: -1.05 }, 1, () => paintEmblem(stage, stamps, threatens, '!', 0.42));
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

function paintSplat({ pen, palette }: Stage, { id, gone }: MonsterPose): void {
  const paint = withOpacity(palette.mana, 0.6);
  fillDisc(pen, paint, 0, 0, 0.55 * gone);
  for (const drop of range(9)) {
    const angle = 0.7 * (drop + noise(id, drop));
    const reach = gone * (0.85 + 0.8 * noise(drop, id));
    fillDisc(pen, paint, reach * Math.cos(angle), reach * Math.sin(angle), 0.36 - 0.15 * reach);
  }
}

/** A shield is a bubble whose rim runs down with it. Control is a dashed halo. */
function paintEnchantments({ pen, palette }: Stage, { shield, isControlled }: Pose): void {
  if (shield > 0) {
    fillDisc(pen, withOpacity(palette.shield, 0.2), 0, 0, 1.65);
    strokePath(pen, palette.shield, 0.04, ring(origin, 1.65));
    strokePath(
      pen,
      palette.shield,
      0.18,
      ring(origin, 1.65, top, top + (2 * Math.PI * shield) / shieldTurns),
    );
  }
  if (isControlled) {
    pen.setLineDash([0.3, 0.46]);
    strokePath(pen, palette.control, 0.18, ring(origin, 1.94));
    pen.setLineDash([]);
  }
}
