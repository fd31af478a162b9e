import { phase } from '../motion';
import { type Box, boxAround, clipBox, drawAt, fillRounded, withOpacity } from '../pen';
import type { Subject } from '../study';
import { commonColors, paintEmblem } from './figures';
import type { Layers } from './layers';
import { fromCanvas, toCanvas } from './projection';
import type { Stage } from './stage';
import { overlap } from './tag-layout';

/**
 * The whole board in a corner, with everyone on it and a frame round what the camera shows.
 * The pen is in device pixels.
 */
export function paintOverview(
  stage: Stage,
  area: Box,
  ground: Layers,
  subjects: readonly Subject[],
): void {
  const { pen, projection, width, height, clearArea, pixelRatio } = stage;
  const opacity = phase(stage.zoom, 1.1, 1.25);
  if (opacity === 0) return;
  const scale = Math.min((0.14 * width) / area.width, (0.2 * height) / area.height);
  const inset = 8 * pixelRatio;
  const panel = {
    x: inset,
    y: clearArea.y + clearArea.height - inset - area.height * scale,
    width: area.width * scale,
    height: area.height * scale,
  };
  const small = { scale, origin: { x: panel.x - area.x * scale, y: panel.y - area.y * scale } };
  const isInTheWay = subjects.some((subject) => {
    const { x, y } = toCanvas(projection, subject);
    const side = subject.radius * projection.scale;
    return subject.isInAction && overlap(panel, boxAround(x, y, side, side)) > 0;
  });

  pen.save();
  pen.globalAlpha = opacity * (isInTheWay ? 0.25 : 1);
  const rim = 2 * pixelRatio;
  const middle = { x: panel.x + panel.width / 2, y: panel.y + panel.height / 2 };
  const backing = boxAround(middle.x, middle.y, panel.width + 2 * rim, panel.height + 2 * rim);
  fillRounded(pen, commonColors.ink, backing, 2 * rim);
  drawAt(pen, small.origin, scale, () => ground.copyGround(pen));
  clipBox(pen, backing);
  const near = toCanvas(small, fromCanvas(projection, { x: 0, y: 0 }));
  const shrink = scale / projection.scale;
  pen.strokeStyle = withOpacity(commonColors.spark, 0.9);
  pen.lineWidth = 1.2 * pixelRatio;
  const left = Math.max(near.x, panel.x);
  const top = Math.max(near.y, panel.y);
  const right = Math.min(near.x + width * shrink, panel.x + panel.width);
  const bottom = Math.min(near.y + height * shrink, panel.y + panel.height);
  pen.strokeRect(left, top, right - left, bottom - top);
  for (const { seat, ...place } of new Map(subjects.map((one) => [one.key, one])).values()) {
    if (seat === null) continue;
    drawAt(pen, toCanvas(small, place), 5 * pixelRatio, () => paintEmblem(stage, seat));
  }
  pen.restore();
}
