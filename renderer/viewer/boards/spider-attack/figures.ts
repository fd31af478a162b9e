import { range } from '@shared/collections';
import { shieldTurns } from '@shared/games/spider-attack/state';
import { paintDial, paintEmblem } from '../kit/figures';
import type { Stage } from '../kit/stage';
import { noise } from '../motion';
import {
  boxAround,
  drawAt,
  fillDisc,
  fillPath,
  label,
  origin,
  type Pen,
  type Point,
  ring,
  strokePath,
  withOpacity,
} from '../pen';
import type { HeroPose, MonsterPose, Pose } from './choreography';
import { paintKnight, paintSword } from './hero';
import { colors, type Palette } from './palette';

export const figureSize = 340;
/** A spider is stamped in one of this many poses for each stride. */
const gaitPoses = 12;
/** As a share of a figure's height. */
const digitWidth = 0.62;

/** Whatever a board may hold dozens of is stamped. */
function stamp(stage: Stage, name: string, reach: number, paint: (pen: Pen) => void): void {
  stage.layers.stamp(stage.pen, { name, reach, size: figureSize }, paint);
}

/** Stamped a character at a time, as lettering is slow and the numbers keep changing. */
function stampNumber(stage: Stage, text: string, at: Point, size: number, color: string): void {
  for (const [index, character] of text.split('').entries()) {
    const x = at.x + (index - (text.length - 1) / 2) * digitWidth * size;
    drawAt(stage.pen, { x, y: at.y }, size, () =>
      stamp(stage, `${character} ${color}`, 0.55, (pen) =>
        label({ ...stage, pen }, character, origin, 1, color),
      ),
    );
  }
}

export function paintHero(stage: Stage<Palette>, pose: HeroPose): void {
  const { pen } = stage;
  const { id, facing, swing, hop } = pose;
  drawAt(pen, pose, figureSize, () => {
    pen.translate(0, -hop);
    stamp(stage, `hero ${id}`, 1.85, (layer) =>
      paintKnight({ ...stage, pen: layer }, pose.hero.owner, id),
    );
    drawAt(pen, { x: 0.82 * facing, y: 0.15 }, 1, () => {
      pen.rotate(facing * (0.3 + 1.3 * swing));
      stamp(stage, 'sword', 1.7, paintSword);
    });
    drawAt(pen, { x: 0, y: -0.25 }, 1.1, () => paintEnchantments(stage, pose));
  });
}

function monsterSize({ fullHealth }: MonsterPose): number {
  return figureSize * (0.72 + fullHealth / 120);
}

/** A spider with its health on its back. One that threatens a base wears that seat's shape. */
export function paintMonster(stage: Stage<Palette>, pose: MonsterPose): void {
  const { pen, palette } = stage;
  const { threatens, gone } = pose;
  drawAt(pen, pose, monsterSize(pose), () => {
    if (pose.fate === 'killed' && gone > 0) paintSplat(stage, pose);
    if (gone === 1) return;
    pen.globalAlpha = (1 - gone) * pose.presence;
    const gait = Math.round(pose.stride * gaitPoses) % gaitPoses;
    drawAt(pen, origin, 1, () => {
      pen.rotate(pose.heading);
      stamp(stage, `spider ${gait}`, 1.9, (layer) => paintSpider(layer, palette, gait / gaitPoses));
    });
    paintDial(pen, colors.harm, 0.14, 0.68, pose.health / pose.fullHealth);
    stampNumber(stage, String(pose.health), origin, 0.8, colors.white);
    paintEnchantments(stage, pose);
    if (threatens === null) return;
    drawAt(pen, { x: 0.95, y: -1.05 }, 0.42, () =>
      stamp(stage, `threat ${threatens}`, 1.3, (layer) =>
        paintEmblem({ ...stage, pen: layer }, threatens, { text: '!', edge: 'bright' }),
      ),
    );
  });
}

/** The id by which the play-by-play names a monster. It stays through the turn that ends it. */
export function paintMonsterId(stage: Stage<Palette>, pose: MonsterPose): void {
  const { pen } = stage;
  const text = `#${pose.id}`;
  drawAt(pen, { x: pose.x, y: pose.y + 1.45 * monsterSize(pose) }, 0.68 * figureSize, () => {
    pen.globalAlpha = pose.presence;
    const { x, y, width, height } = boxAround(0, 0, digitWidth * text.length + 0.35, 1.1);
    pen.fillStyle = withOpacity(colors.ink, 0.8);
    pen.fillRect(x, y, width, height);
    stampNumber(stage, text, origin, 1, pose.fate && pose.gone > 0 ? colors.spark : colors.steel);
  });
}

/** It faces east. */
function paintSpider(pen: Pen, { chitin }: Palette, stride: number): void {
  const legs = legsAt(stride);
  strokePath(pen, colors.ink, 0.26, legs);
  strokePath(pen, chitin, 0.13, legs);
  strokePath(pen, colors.ink, 0.2, 'M1.25 -.2Q1.65 -.25 1.7 -.06M1.25 .2Q1.65 .25 1.7 .06');
  strokePath(pen, colors.white, 0.1, 'M1.25 -.2Q1.65 -.25 1.7 -.06M1.25 .2Q1.65 .25 1.7 .06');
  fillDisc(pen, chitin, 0.95, 0, 0.48);
  fillDisc(pen, colors.hide, 0.95, 0, 0.41);
  for (const side of [-1, 1]) {
    fillDisc(pen, colors.harm, 1.16, 0.16 * side, 0.13);
    fillDisc(pen, colors.white, 1.19, 0.16 * side, 0.04);
    fillDisc(pen, colors.harm, 0.98, 0.29 * side, 0.07);
  }
  fillDisc(pen, chitin, -0.22, 0, 1.08, 0.82);
  fillDisc(pen, colors.hide, -0.22, 0, 1.01, 0.81);
  fillPath(pen, colors.harm, 'M-1.18 0L-.84 -.3L-.92 0L-.84 .3Z');
  fillDisc(pen, colors.ink, 0, 0, 0.76);
}

function legsAt(stride: number): Path2D {
  const legs = new Path2D();
  for (const side of [-1, 1]) {
    for (const leg of range(4)) {
      const swing = 0.16 * side * Math.sin((2 * stride + leg) * Math.PI);
      const angle = side * (0.85 + 0.46 * leg) + swing;
      const foot = angle + side * (leg - 1.5) * 0.22;
      legs.moveTo(0.3, 0);
      legs.lineTo(1.35 * Math.cos(angle), 1.35 * Math.sin(angle));
      legs.lineTo(1.72 * Math.cos(foot), 1.72 * Math.sin(foot));
    }
  }
  return legs;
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
