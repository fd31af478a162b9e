import { itemAt } from '@shared/collections';
import { clamp } from '../motion';
import { type Box, fillRounded, type Pen, type Point, shortened, withOpacity } from '../pen';
import { commonColors } from './figures';
import { toCanvas } from './projection';
import type { Stage } from './stage';
import { layOutTags } from './tag-layout';

/** A plate beside a figure: its name or what it says, and bars such as its health. */
export interface Tag {
  /** Where the figure's middle is now, and where the step leaves it. */
  readonly at: Point;
  readonly destination: Point;
  readonly text: string;
  readonly color: string;
  /** A bright edge, for a figure that is acting. */
  readonly isLit: boolean;
  readonly bars: readonly Bar[];
  /** It keeps its place, so that the others do not jump when it goes. */
  readonly isHidden?: boolean;
}

/** One pip for each point. */
interface Bar {
  readonly value: number;
  readonly max: number;
  readonly color: string;
}

// In ems.
const textHeight = 1.5;
const barPitch = 0.38;
const barHeight = 0.26;

/**
 * Tags keep clear of one another and of their figures, and stay legible at any scale.
 * @param figureSize In the game's units.
 * @param longestText In ems.
 */
export function paintTags(
  stage: Stage,
  tags: readonly Tag[],
  figureSize: number,
  longestText = 9,
): void {
  const { pen, projection, pixelRatio, clearArea } = stage;
  const unit = figureSize * projection.scale;
  const em = Math.round(clamp(0.36 * unit, 11 * pixelRatio, 15 * pixelRatio));
  pen.save();
  pen.resetTransform();
  pen.font = `650 ${em}px ${stage.fontFamily}`;
  pen.textAlign = 'center';

  const inView = ({ x, y }: Point) => ({
    x: clamp(x, clearArea.x, clearArea.x + clearArea.width),
    y: clamp(y, clearArea.y, clearArea.y + clearArea.height),
  });
  // Laid out for where the step ends and carried along, so that no tag slides across a figure.
  const plates = tags.map((tag) => {
    const text = shortened(pen, tag.text, longestText * em);
    return {
      text,
      anchor: inView(toCanvas(projection, tag.destination)),
      width: Math.max(tag.bars.length > 0 ? 4 * em : 0, pen.measureText(text).width + em),
      height: (textHeight + tag.bars.length * barPitch) * em,
    };
  });
  const boxes = layOutTags(plates, unit, clearArea);
  for (const [index, tag] of tags.entries()) {
    const now = toCanvas(projection, tag.at);
    const nearest = inView(now);
    // The camera has left that figure out.
    if (tag.isHidden || Math.hypot(now.x - nearest.x, now.y - nearest.y) > unit / 2) continue;
    const [box, { anchor, text }] = [itemAt(boxes, index), itemAt(plates, index)];
    const [x, y] = [Math.round(box.x + now.x - anchor.x), Math.round(box.y + now.y - anchor.y)];
    paintPlate(pen, { ...tag, text }, { ...box, x, y }, em);
  }
  pen.restore();
}

function paintPlate(pen: Pen, { text, color, isLit, bars }: Tag, plate: Box, em: number): void {
  const { x, y, width } = plate;
  fillRounded(pen, withOpacity(commonColors.ink, 0.86), plate, 0.4 * em);
  pen.strokeStyle = withOpacity(color, isLit ? 1 : 0.35);
  pen.lineWidth = 0.1 * em;
  pen.stroke();
  pen.fillStyle = commonColors.white;
  pen.fillText(text, x + width / 2, y + 1.06 * em);
  for (const [index, bar] of bars.entries()) {
    const top = y + (1.35 + index * barPitch) * em;
    paintBar(pen, bar, { x: x + em / 2, y: top, width: width - em, height: barHeight * em });
  }
}

function paintBar(pen: Pen, { value, max, color }: Bar, box: Box): void {
  const pitch = box.width / max;
  for (let pip = 0; pip < max; pip++) {
    pen.fillStyle = pip < value ? color : withOpacity(commonColors.white, 0.16);
    pen.fillRect(box.x + (pip + 0.1) * pitch, box.y, 0.8 * pitch, box.height);
  }
}
