import { paintEmblem, paintFace } from '../kit/figures';
import { type Easel, legible, type Stage } from '../kit/stage';
import { easeOut, noise, phase } from '../motion';
import {
  boxAround,
  drawAt,
  fillDisc,
  fillGlow,
  fillRounded,
  origin,
  type Pen,
  type Point,
  strokePath,
  withOpacity,
} from '../pen';
import type { Pose } from './choreography';
import { colors, type Palette } from './palette';

type Bearing = Pick<Pose, 'seat' | 'facing' | 'reach' | 'flash' | 'death'>;

const lineWidth = 0.045;

/** In CSS pixels. */
export const smallestRobot = 22;

/** A little over a cell, and more on a map so large that a robot would be lost. */
export function robotSize(stage: Stage): number {
  return legible(stage, 1.15, smallestRobot);
}

export function paintRobot(stage: Stage<Palette>, pose: Pose): void {
  const { pen, palette } = stage;
  const { death } = pose;
  drawAt(pen, pose, robotSize(stage), () => {
    if (!death) {
      fillDisc(pen, withOpacity(palette.shadow, 0.4), 0.02, 0.38, 0.44, 0.32);
      pen.rotate(0.18 * pose.facing.x * pose.reach);
    } else if (death.cause === 'trap') {
      const fall = phase(death.progress, 0, 0.6) ** 2;
      pen.rotate(7 * fall);
      pen.scale(1 - fall, 1 - fall);
    } else {
      pen.rotate(1.4 * easeOut(phase(death.progress, 0, 0.4)));
      pen.globalAlpha = 1 - phase(death.progress, 0.4, 0.7);
    }
    paintBody(stage, pose);
  });
}

/** A robot at rest about the origin, in units of its size. */
export function paintStandingRobot(easel: Easel<Palette>, seat: number): void {
  paintBody(easel, { seat, facing: origin, reach: 0, flash: 0, death: null });
}

function paintBody(easel: Easel<Palette>, pose: Bearing): void {
  const tint = (color: string) => (pose.flash > 0.6 ? colors.white : color);
  const steel = tint(easel.palette.steel);
  paintTreads(easel.pen);
  paintTorso(easel, pose.seat, tint(easel.styleOf(pose.seat).color), 0.37);
  paintHead(easel, pose, steel);
  paintFists(easel.pen, pose, steel);
}

/** What a dead bot leaves where it fell: soot, scrap, and its plate. */
export function paintRemains(stage: Stage, { seat, death, ...place }: Pose): void {
  if (!death) return;
  const { pen } = stage;
  const { color } = stage.styleOf(seat);
  drawAt(pen, place, robotSize(stage), () => {
    pen.globalAlpha = phase(death.progress, 0.4, 0.8);
    if (death.cause === 'knockout') fillGlow(pen, '#000000', 0.6, 0.75);
    for (let piece = 0; piece < 9; piece++) {
      const angle = piece * 0.7 + noise(seat, piece);
      const distance = 0.36 + 0.22 * noise(piece, seat + 4);
      const scrap = boxAround(distance * Math.cos(angle), distance * Math.sin(angle), 0.1, 0.07);
      fillRounded(pen, piece % 3 === 0 ? colors.gunmetal : color, scrap, 0.02);
    }
    // A trap is as deadly as before, so the plate lies on its rim and leaves it in sight.
    if (death.cause === 'trap') pen.transform(0.75, 0, 0, 0.75, seat % 2 === 0 ? -0.3 : 0.3, 0.28);
    pen.rotate(seat % 2 === 0 ? -0.4 : 0.4);
    pen.globalAlpha *= 0.8;
    paintTorso(stage, seat, color, 0.28);
    strokePath(pen, colors.ink, 0.035, 'M.2 -.2L.1 -.08L.17 0L.09 .12L.12 .22');
  });
}

/** A start on a picture of the map alone. */
export function paintStart(
  stage: Stage,
  seat: number,
  place: Point,
  size = legible(stage, 1, 12),
): void {
  const { color } = stage.styleOf(seat);
  drawAt(stage.pen, place, size, () => {
    fillGlow(stage.pen, color, 0.5, 1.3);
    paintTorso(stage, seat, color, 0.68);
  });
}

function paintTreads(pen: Pen): void {
  fillRounded(pen, colors.ink, boxAround(0, 0.32, 0.78, 0.25), 0.125);
  fillRounded(pen, colors.gunmetal, boxAround(0, 0.32, 0.7, 0.17), 0.085);
  for (const wheel of [-0.26, 0, 0.26]) fillDisc(pen, colors.ink, wheel, 0.32, 0.045);
}

function paintTorso(easel: Easel, seat: number, color: string, radius: number): void {
  const { pen } = easel;
  drawAt(pen, origin, radius, () => {
    const sheen = pen.createLinearGradient(0, -1, 0, 1);
    sheen.addColorStop(0, withOpacity(colors.white, 0.4));
    sheen.addColorStop(0.6, withOpacity(colors.white, 0));
    paintEmblem(easel, seat, { color, sheen });
  });
}

/** A bot in a match wears its avatar. A start on a map, and a bot that is dying, have a plain head. */
function paintHead({ pen, styleOf }: Easel, pose: Bearing, steel: string): void {
  const { facing, seat, death, flash } = pose;
  const { face } = styleOf(seat);
  if (face && !death) {
    drawAt(pen, { x: 0.04 * facing.x, y: -0.52 }, 0.62, () => {
      paintFace(pen, face);
      if (flash > 0)
        fillRounded(pen, withOpacity(colors.white, flash), boxAround(0, 0, 1, 1), 0.23);
    });
    return;
  }
  drawAt(pen, { x: 0.04 * facing.x, y: -0.46 }, 1, () => {
    strokePath(pen, colors.gunmetal, lineWidth, 'M0 -.15V-.3');
    fillDisc(pen, colors.ink, 0, -0.3, 0.08);
    fillDisc(pen, styleOf(seat).color, 0, -0.3, 0.06);
    fillRounded(pen, colors.ink, boxAround(0, 0, 0.64, 0.42), 0.17);
    fillRounded(pen, steel, boxAround(0, 0, 0.57, 0.35), 0.14);
    fillRounded(pen, colors.ink, boxAround(0.02 * facing.x, 0.01, 0.45, 0.22), 0.1);
    pen.translate(0.05 * facing.x, 0.01 + 0.025 * facing.y);
    const { shape, color, width } = eyesOf(pose);
    strokePath(pen, color, width, shape);
  });
}

function eyesOf({ death }: Bearing) {
  if (death) {
    const shape = 'M-.15 -.05l.1 .1m0 -.1l-.1 .1M.05 -.05l.1 .1m0 -.1l-.1 .1';
    return { shape, color: colors.damage, width: 0.04 };
  }
  return { shape: 'M-.1 -.02v.04M.1 -.02v.04', color: colors.eye, width: 0.09 };
}

function paintFists(pen: Pen, { facing, reach }: Bearing, steel: string): void {
  for (const side of [-1, 1]) {
    const x = 0.4 * side * (1 - 0.6 * reach) + 0.45 * facing.x * reach;
    const y = 0.06 + 0.45 * facing.y * reach;
    const radius = 0.075 + 0.06 * reach;
    fillDisc(pen, colors.ink, x, y, radius + 0.035);
    fillDisc(pen, steel, x, y, radius);
  }
}
