// Each figure is drawn about the origin, with a cell as the unit.
import { itemAt } from '@shared/collections';
import type { Hazard, HazardKind } from '@shared/games/synchro-donjon/tiles';
import { fillOutlined } from '../kit/figures';
import {
  boxAround,
  drawAt,
  fillDisc,
  fillPath,
  fillRounded,
  type Pen,
  type Point,
  strokePath,
} from '../pen';
import type { Pose } from './choreography';
import { colors, liveries, type Palette } from './palette';

export function paintLivery(pen: Pen, hero: number, place: Point, radius: number): void {
  const { color, emblem } = itemAt(liveries, hero);
  if (emblem) drawAt(pen, place, radius, () => fillOutlined(pen, color, emblem, 0.07 / radius));
}

/** A knight behind a shield in the shape of its emblem. */
export function paintHero(pen: Pen, palette: Palette, { hero, hop, facing }: Pose): void {
  const { color } = itemAt(liveries, hero);
  fillDisc(pen, palette.shadow, 0, 0.42, 0.36, 0.3);
  pen.translate(0, -hop);
  fillOutlined(pen, colors.iron, 'M-.22 .2H-.05V.42H-.24ZM.22 .2H.05V.42H.24Z');
  fillOutlined(pen, color, 'M-.05 -.5Q-.08 -.72 .24 -.66Q.1 -.6 .07 -.5Z');
  fillOutlined(pen, colors.steel, 'M-.25 -.04V-.28A.25 .25 0 0 1 .25 -.28V-.04Z');
  const gaze = { x: 0.05 * facing.x, y: -0.29 + 0.03 * facing.y };
  fillRounded(pen, colors.ink, boxAround(gaze.x, gaze.y, 0.36, 0.13), 0.06);
  for (const side of [-1, 1]) fillDisc(pen, color, gaze.x + 0.08 * side, gaze.y, 0.038);
  paintLivery(pen, hero, { x: 0, y: 0.1 }, 0.31);
}

const hazardPainters: Record<HazardKind, (pen: Pen, color: string) => void> = {
  spikes(pen, color) {
    fillOutlined(pen, colors.iron, 'M-.36 .22H.36V.3H-.36Z');
    fillOutlined(pen, color, 'M-.34 .2L-.24 -.16L-.12 .2L0 -.32L.12 .2L.24 -.16L.34 .2Z');
  },
  monster(pen, color) {
    fillOutlined(pen, colors.white, 'M-.26 -.1L-.3 -.36L-.1 -.2ZM.26 -.1L.3 -.36L.1 -.2Z');
    fillOutlined(
      pen,
      color,
      'M-.32 .3V.04A.32 .3 0 0 1 .32 .04V.3L.21 .23L.11 .3L0 .23L-.11 .3L-.21 .23Z',
    );
    fillPath(
      pen,
      colors.ink,
      'M-.22 -.1L-.04 -.02Q-.2 .08 -.22 -.1ZM.22 -.1L.04 -.02Q.2 .08 .22 -.1Z',
    );
    fillRounded(pen, colors.ink, boxAround(0, 0.12, 0.3, 0.09), 0.04);
    fillPath(pen, colors.white, 'M-.12 .08H-.03L-.075 .18ZM.12 .08H.03L.075 .18Z');
  },
  trap(pen, color) {
    fillRounded(pen, colors.ink, boxAround(0, 0, 0.66, 0.66), 0.1);
    const marks = new Path2D('M-.09 -.08A.09 .09 0 1 1 .04 0Q0 .02 0 .06M0 .16V.161');
    marks.roundRect(-0.28, -0.28, 0.56, 0.56, 0.06);
    strokePath(pen, color, 0.055, marks);
  },
};

export function paintHazard(pen: Pen, { kind, color }: Hazard): void {
  hazardPainters[kind](pen, itemAt(liveries, color).color);
  paintLivery(pen, color, { x: 0.32, y: 0.32 }, 0.13);
}
