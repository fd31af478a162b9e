import { teams } from '@shared/games/battleai/squares';
import { fillOutlined, paintEmblem, paintFace } from '../kit/figures';
import type { Easel, Stage } from '../kit/stage';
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
import type { Pose } from './choreography';
import { colors, type Palette } from './palette';

const keep =
  'M-.33 .3L-.3 -.1L-.34 -.14V-.3H-.24V-.22H-.17V-.38H-.08V-.31H-.04V-.38H.04V-.31H.08V-.38' +
  'H.17V-.22H.24V-.3H.34V-.14L.3 -.1L.33 .3Z';

/** In a match, where a piece is painted in every frame. */
export function stampPiece(stage: Stage<Palette>, pose: Pose): void {
  const figure = { name: `${pose.kind} ${pose.seat}`, reach: 0.5, size: 1 };
  drawAt(stage.pen, pose, pose.size, () =>
    stage.layers.stamp(stage.pen, figure, (pen) =>
      paintPiece({ ...stage, pen }, { ...pose, ...origin, size: 1 }),
    ),
  );
}

export function paintPiece(easel: Easel<Palette>, pose: Pose): void {
  if (pose.size === 0) return;
  drawAt(easel.pen, pose, pose.size, () =>
    (pose.kind === 'base' ? paintBase : paintUnit)(easel, pose.seat),
  );
}

function paintBase(easel: Easel<Palette>, seat: number): void {
  const { pen, palette } = easel;
  const { color, outline, face } = easel.styleOf(seat);
  fillDisc(pen, palette.shadow, 0.02, 0.34, 0.44, 0.22);
  fillOutlined(pen, color, keep, 0.04);
  fillPath(pen, '#ffffff40', 'M-.33 .3L-.3 -.1L-.34 -.14V-.3H-.24V-.22H-.17V.3Z');
  fillPath(pen, '#0b102038', 'M.33 .3L.3 -.1L.34 -.14V-.3H.24V-.22H.17V.3Z');
  for (const x of [-0.24, 0.24]) fillRounded(pen, colors.ink, boxAround(x, 0, 0.04, 0.12), 0.02);
  fillRounded(pen, colors.ink, boxAround(0, 0.32, 0.8, 0.12), 0.04);
  fillRounded(pen, colors.gunmetal, boxAround(0, 0.32, 0.76, 0.08), 0.025);
  if (face) drawAt(pen, { x: 0, y: -0.07 }, 0.34, () => paintFace(pen, face));
  drawAt(pen, { x: 0, y: face ? 0.25 : 0.01 }, face ? 0.125 : 0.16, () => {
    fillPath(pen, colors.ink, outline);
    label(easel, teams.charAt(seat), origin, 1.25, colors.white);
  });
}

/** A small rover, whose hull is its seat's shape. */
function paintUnit(easel: Easel<Palette>, seat: number): void {
  const { pen, palette } = easel;
  const { color } = easel.styleOf(seat);
  fillDisc(pen, palette.shadow, 0.01, 0.26, 0.3, 0.22);
  strokePath(pen, colors.steel, 0.022, 'M0 -.15V-.28');
  fillDisc(pen, color, 0, -0.29, 0.035);
  fillRounded(pen, colors.ink, boxAround(0, 0.19, 0.5, 0.16), 0.08);
  fillRounded(pen, colors.gunmetal, boxAround(0, 0.19, 0.46, 0.12), 0.06);
  for (const x of [-0.16, -0.055, 0.055, 0.16]) fillDisc(pen, colors.ink, x, 0.2, 0.027);
  const text = teams.charAt(seat).toLowerCase();
  drawAt(pen, { x: 0, y: -0.02 }, 0.2, () => paintEmblem(easel, seat, { text }));
}
