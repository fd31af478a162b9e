import { range } from '@shared/collections';
import {
  baseOf,
  mapHeight,
  mapWidth,
  mirrored,
  zoneRadius,
} from '@shared/games/spider-attack/geometry';
import { baseSight, heroSight } from '@shared/games/spider-attack/sight';
import { gates } from '@shared/games/spider-attack/spawning';
import type { Easel, Stage } from '../kit/stage';
import { noise } from '../motion';
import {
  type Box,
  clipBox,
  clipRounded,
  drawAt,
  fillDisc,
  fillGlow,
  fillPath,
  line,
  origin,
  type Pen,
  type Point,
  ring,
  strokePath,
  withOpacity,
} from '../pen';
import type { HeroPose } from './choreography';
import type { Palette } from './palette';

/** The map with a rim, from which monsters come and which holds each side's banner. */
export const field: Box = { x: -480, y: -900, width: mapWidth + 960, height: mapHeight + 1800 };
const cornerRadius = 240;

/** Paints the field, and then what is on it, clipped as monsters walk in from beyond its edge. */
export function onField(stage: Stage<Palette>, paint: () => void): void {
  stage.layers.ground(stage.pen, field, null, (pen) => paintGround({ ...stage, pen }));
  drawAt(stage.pen, origin, 1, () => {
    clipBox(stage.pen, field);
    paint();
  });
}

/** What never changes: the grass, the two base zones and the monsters' burrows. */
function paintGround(easel: Easel<Palette>): void {
  const { pen, palette } = easel;
  clipRounded(pen, field, cornerRadius);
  pen.fillStyle = palette.surround;
  pen.fillRect(field.x, field.y, field.width, field.height);
  for (const { x, y } of [...gates, ...gates.map(mirrored)]) {
    const mouth = y < 0 ? y + 250 : y - 250;
    fillDisc(pen, palette.faint, x, mouth, 520, 0.56);
    fillDisc(pen, palette.burrow, x, mouth, 450, 0.52);
  }

  onMap(pen, () => {
    pen.fillStyle = palette.ground;
    pen.fillRect(0, 0, mapWidth, mapHeight);
    const tuft = new Path2D('M-.5 0L-.9 -.8M0 0V-1.2M.5 0L.9 -.8');
    for (const index of range(170)) {
      const at = { x: noise(index, 1) * mapWidth, y: noise(index, 2) * mapHeight };
      drawAt(pen, at, 60 + 50 * noise(index, 3), () => strokePath(pen, palette.tuft, 0.3, tuft));
    }
    for (const seat of range(2))
      drawAt(pen, baseOf(seat), 1, () => paintZone(pen, easel.styleOf(seat).color));
  });
  pen.strokeStyle = palette.edge;
  pen.lineWidth = 30;
  pen.strokeRect(0, 0, mapWidth, mapHeight);
}

function paintZone(pen: Pen, color: string): void {
  fillDisc(pen, withOpacity(color, 0.08), 0, 0, zoneRadius);
  fillGlow(pen, color, 0.3, zoneRadius);
  const web = withOpacity(color, 0.16);
  for (const spoke of range(20)) {
    const angle = (spoke * Math.PI) / 10;
    strokePath(
      pen,
      web,
      20,
      line(origin, { x: Math.cos(angle) * zoneRadius, y: Math.sin(angle) * zoneRadius }),
    );
  }
  for (const radius of [1250, 2500, 3750]) strokePath(pen, web, 20, ring(origin, radius));
  strokePath(pen, withOpacity(color, 0.75), 44, ring(origin, zoneRadius));
}

/** Tints all that a side can see through the fog. */
export function paintSight(
  { pen, palette, styleOf }: Easel<Palette>,
  seat: number,
  heroes: readonly HeroPose[],
): void {
  const seen = new Path2D();
  const add = (centre: Point, radius: number) => seen.addPath(ring(centre, radius));
  add(baseOf(seat), baseSight);
  for (const pose of heroes) if (pose.hero.owner === seat) add(pose, heroSight);
  onMap(pen, () => {
    fillPath(pen, withOpacity(styleOf(seat).color, palette.sightOpacity), seen);
  });
}

function onMap(pen: Pen, draw: () => void): void {
  drawAt(pen, origin, 1, () => {
    clipBox(pen, { ...origin, width: mapWidth, height: mapHeight });
    draw();
  });
}
