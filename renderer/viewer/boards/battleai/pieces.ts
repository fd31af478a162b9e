import { teams } from '@shared/games/battleai/squares';
import {
  boxAround,
  drawAt,
  fillDisc,
  fillPath,
  fillRounded,
  label,
  origin,
  strokePath,
} from '../pen';
import { seatInk, seatStyle } from '../seats';
import type { Pose } from './choreography';
import { colors } from './palette';
import { type Stage } from './stage';

const keep =
  'M-.33 .3L-.3 -.1L-.34 -.14V-.3H-.24V-.22H-.17V-.38H-.08V-.31H-.04V-.38H.04V-.31H.08V-.38' +
  'H.17V-.22H.24V-.3H.34V-.14L.3 -.1L.33 .3Z';

/** A team's letter on its seat's shape, within 1 of the origin. */
export function paintBadge(stage: Stage, seat: number): void {
  const { color, outline } = seatStyle(seat);
  fillPath(stage.pen, color, outline);
  label(stage, teams.charAt(seat), origin, 1.25, seatInk);
}

export function paintPiece(stage: Stage, pose: Pose): void {
  if (pose.size === 0) return;
  drawAt(stage.pen, pose, pose.size, () =>
    (pose.kind === 'base' ? paintBase : paintUnit)(stage, pose.seat),
  );
}

function paintBase(stage: Stage, seat: number): void {
  const { pen, palette } = stage;
  const { color, outline } = seatStyle(seat);
  fillDisc(pen, palette.shadow, 0.02, 0.34, 0.44, 0.22);
  strokePath(pen, colors.ink, 0.04, keep);
  fillPath(pen, color, keep);
  fillPath(pen, '#ffffff40', 'M-.33 .3L-.3 -.1L-.34 -.14V-.3H-.24V-.22H-.17V.3Z');
  fillPath(pen, '#0b102038', 'M.33 .3L.3 -.1L.34 -.14V-.3H.24V-.22H.17V.3Z');
  for (const x of [-0.24, 0.24]) fillRounded(pen, colors.ink, boxAround(x, 0, 0.04, 0.12), 0.02);
  fillRounded(pen, colors.ink, boxAround(0, 0.32, 0.8, 0.12), 0.04);
  fillRounded(pen, colors.gunmetal, boxAround(0, 0.32, 0.76, 0.08), 0.025);
  drawAt(pen, { x: 0, y: 0.01 }, 0.16, () => {
    fillPath(pen, colors.ink, outline);
    label(stage, teams.charAt(seat), origin, 1.25, colors.white);
  });
}

/** A small rover, whose hull is its seat's shape. */
function paintUnit(stage: Stage, seat: number): void {
  const { pen, palette } = stage;
  const { color, outline } = seatStyle(seat);
  fillDisc(pen, palette.shadow, 0.01, 0.26, 0.3, 0.22);
  strokePath(pen, colors.steel, 0.022, 'M0 -.15V-.28');
  fillDisc(pen, color, 0, -0.29, 0.035);
  fillRounded(pen, colors.ink, boxAround(0, 0.19, 0.5, 0.16), 0.08);
  fillRounded(pen, colors.gunmetal, boxAround(0, 0.19, 0.46, 0.12), 0.06);
  for (const x of [-0.16, -0.055, 0.055, 0.16]) fillDisc(pen, colors.ink, x, 0.2, 0.027);
  drawAt(pen, { x: 0, y: -0.02 }, 0.2, () => {
    strokePath(pen, colors.ink, 0.2, outline);
    fillPath(pen, color, outline);
    label(
      stage,
      teams.charAt(seat).toLowerCase(),
      { x: 0, y: seat === 0 ? -0.1 : 0 },
      1.35,
      seatInk,
    );
  });
}

export function paintCrown(stage: Stage): void {
  const crown = 'M-.13 -.33L-.17 -.52L-.07 -.44L0 -.56L.07 -.44L.17 -.52L.13 -.33Z';
  strokePath(stage.pen, colors.ink, 0.04, crown);
  fillPath(stage.pen, colors.spark, crown);
}
