import type { Thing } from '@shared/games/packs/frame';
import { charactersOf } from '@shared/words';
import { commonColors, paintEmblem, paintFace } from '../kit/figures';
import type { Stage } from '../kit/stage';
import {
  drawAt,
  fillDisc,
  fillGlow,
  fillPath,
  label,
  origin,
  strokePath,
  withOpacity,
} from '../pen';
import { inscriptionOf } from './lettering';
import { isDark, type Palette, readColor } from './palette';
import type { Pictures } from './pictures';

export interface Figure {
  readonly thing: Thing;
  /** In device pixels. */
  readonly size: number;
  readonly facing: number | null;
  readonly isLeader: boolean;
  /** So large, as a checkpoint or a planet is, that the floor shows through it. */
  readonly isZone: boolean;
}

/** Each is 2 wide, as a seat's shape is. An arrow points to the right. */
const outlines = {
  disc: 'M0 -.96A.96 .96 0 1 1 0 .96A.96 .96 0 1 1 0 -.96Z',
  square:
    'M-.8 -.96H.8Q.96 -.96 .96 -.8V.8Q.96 .96 .8 .96H-.8Q-.96 .96 -.96 .8V-.8Q-.96 -.96 -.8 -.96Z',
  arrow: 'M1.25 0L-.9 .98L-.62 0L-.9 -.98Z',
};
const nose = 'M1.42 0L.98 .34V-.34Z';

/** In device pixels: a smaller face or number would be a smudge. */
const smallest = { face: 26, number: 12 };

/** A thing, 1 wide, about the pen's origin. */
export function paintFigure(stage: Stage<Palette>, figure: Figure, pictures: Pictures): void {
  const { pen, palette } = stage;
  const { thing, size, facing, isLeader, isZone } = figure;
  const style = thing.seat === undefined ? null : stage.styleOf(thing.seat);
  const own = readColor(thing.color);
  const color = own?.hex ?? style?.color ?? palette.neutral;
  const inscription = inscriptionOf(thing);
  const turning = (draw: () => void) =>
    drawAt(pen, origin, 0.5, () => {
      pen.rotate(facing ?? 0);
      draw();
    });
  const badge = () => {
    const { seat } = thing;
    if (seat === undefined || size < smallest.number) return;
    drawAt(pen, { x: 0.36, y: 0.34 }, 0.21, () => paintEmblem(stage, seat));
  };
  if (style && isLeader) fillGlow(pen, style.color, 0.5, 0.95);

  if (pictures.has(thing.image)) {
    const { image } = thing;
    if (style) paintPlinth(stage, style.color, size);
    turning(() => drawAt(pen, origin, 2, () => pictures.paint(pen, image, size)));
    if (inscription) label(stage, inscription, origin, 0.42, commonColors.white, commonColors.ink);
    badge();
    return;
  }

  const outline = new Path2D(
    thing.shape ? outlines[thing.shape] : (style?.outline ?? outlines.disc),
  );
  // The outline of a seat stays upright, so that it is known at a glance.
  const posed = thing.shape ? turning : (draw: () => void) => drawAt(pen, origin, 0.5, draw);
  const edge = Math.min(0.2, (7 * stage.pixelRatio) / size);
  const isSeeThrough = isZone || (own !== null && own.opacity < 1);
  if (facing !== null && thing.shape !== 'arrow') {
    turning(() => {
      strokePath(pen, commonColors.ink, 0.7 * edge, nose);
      fillPath(pen, color, nose);
    });
  }
  posed(() => {
    if (isSeeThrough) {
      fillPath(pen, withOpacity(color, own && own.opacity < 1 ? own.opacity : 0.3), outline);
      if (own?.opacity !== 0) strokePath(pen, color, 0.6 * edge, outline);
      return;
    }
    strokePath(pen, isDark(color) ? palette.dimmed : commonColors.ink, edge, outline);
    fillPath(pen, color, outline);
  });

  const ink = isSeeThrough ? palette.text : isDark(color) ? commonColors.white : commonColors.ink;
  const room = thing.shape === 'arrow' ? 0.72 : 1;
  if (size < smallest.number) return;
  if (inscription) {
    const lettering =
      (isZone ? 0.6 : 1) * room * (charactersOf(inscription).length > 2 ? 0.38 : 0.52);
    label(stage, inscription, origin, lettering, ink);
    badge();
  } else if (style?.face && isLeader && size >= smallest.face) {
    const { face } = style;
    drawAt(pen, origin, thing.shape === 'arrow' ? 0.42 : 0.58, () => paintFace(pen, face));
    badge();
  } else if (style && (own || isSeeThrough)) badge();
  else if (style) label(stage, String(style.number), origin, 0.6 * room, ink);
}

/** Says whose a picture is, as every seat may use the same one. */
function paintPlinth({ pen, pixelRatio }: Stage, color: string, size: number): void {
  fillDisc(pen, withOpacity(color, 0.3), 0, 0, 0.56);
  pen.strokeStyle = color;
  pen.lineWidth = Math.min(0.08, (3 * pixelRatio) / size);
  pen.stroke();
}
