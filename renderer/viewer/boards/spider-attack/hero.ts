import { fillOutlined, paintEmblem, paintFace } from '../kit/figures';
import type { Easel } from '../kit/stage';
import { boxAround, drawAt, fillDisc, fillPath, fillRounded, type Pen, withOpacity } from '../pen';
import { colors } from './palette';

/** A knight in its side's colour, with its bot's face, and its id on its shield. It is 3 tall. */
export function paintKnight(easel: Easel, seat: number, id: number): void {
  const { pen } = easel;
  const { color, face } = easel.styleOf(seat);
  fillDisc(pen, withOpacity(colors.ink, 0.35), 0, 1.15, 1.05, 0.3);
  const cape = 'M-.5 -.65H.5Q.8 .1 1 .92Q0 .7 -1 .92Q-.8 .1 -.5 -.65Z';
  fillOutlined(pen, color, cape, 0.18);
  fillPath(pen, withOpacity(colors.ink, 0.3), cape);
  fillOutlined(
    pen,
    colors.steel,
    'M-.42 .5H-.1V1.15H-.58V.98H-.42ZM.42 .5H.1V1.15H.58V.98H.42Z',
    0.16,
  );
  fillOutlined(pen, color, 'M-.52 -.6H.52L.56 .62H-.56Z', 0.16);
  for (const side of [-1, 1]) {
    fillDisc(pen, colors.ink, 0.62 * side, -0.45, 0.33);
    fillDisc(pen, colors.steel, 0.62 * side, -0.45, 0.25);
  }
  drawAt(pen, { x: 0, y: -1.12 }, 1.15, () => {
    if (face) paintFace(pen, face);
    else paintHelmet(pen);
  });
  drawAt(pen, { x: 0, y: 0.14 }, 0.56, () =>
    paintEmblem(easel, seat, { text: String(id), edge: 'bright' }),
  );
}

function paintHelmet(pen: Pen): void {
  fillOutlined(pen, colors.steel, 'M-.42 .45V0A.42 .42 0 0 1 .42 0V.45Z', 0.14);
  fillRounded(pen, colors.ink, boxAround(0, 0.05, 0.6, 0.18), 0.09);
}

/** Held at the origin, and pointing up. */
export function paintSword(pen: Pen): void {
  fillOutlined(pen, colors.white, 'M-.12 -.25V-1.35L0 -1.6L.12 -1.35V-.25Z', 0.14);
  fillOutlined(pen, colors.spark, 'M-.32 -.32H.32V-.16H.07V.2H-.07V-.16H-.32Z', 0.12);
}
