import type { PackState } from '@shared/games/packs/state';
import type { Moment } from '../board';
import { paintBurst } from '../kit/effects';
import { commonColors, paintCrown } from '../kit/figures';
import { toCanvas } from '../kit/projection';
import { legible, type Stage } from '../kit/stage';
import { paintTags, type Tag } from '../kit/tags';
import { clamp, phase } from '../motion';
import { boxAround, drawAt, fillRounded, type Point } from '../pen';
import { type Move, movesOf, type Pose, poseOf } from './choreography';
import { paintFigure } from './figure';
import type { Field } from './layout';
import { type Palette, readColor } from './palette';
import type { Pictures } from './pictures';
import { captionOf, paintCaption } from './lettering';

/** More things than these are painted plainly, or with no effects, so that the board keeps its pace. */
const most = { detailed: 600, bursts: 40, captions: 120 };
/** In CSS pixels. */
const smallest = { leader: 18, other: 4 };

/** A thing on the canvas, in device pixels. */
interface Placed extends Pose {
  readonly move: Move;
}

/** The pen is in device pixels. */
export function paintThings(
  stage: Stage<Palette>,
  { previous, state, progress }: Moment<PackState>,
  field: Field,
  pictures: Pictures,
): void {
  const { pen, projection, width, height } = stage;
  const moves = movesOf(previous, state);
  const placed = moves
    .map((move): Placed => {
      const pose = poseOf(move, progress, field.thingSize);
      const size = legible(stage, pose.size, move.isLeader ? smallest.leader : smallest.other);
      const pixels = pose.size === 0 ? 0 : Math.min(size * projection.scale, 4 * (width + height));
      return { ...pose, ...toCanvas(projection, pose), size: pixels, move };
    })
    .filter(({ x, y, size }) => x > -size && y > -size && x < width + size && y < height + size);

  const usualPixels = field.thingSize * projection.scale;
  for (const one of placed) {
    const { move, size, presence } = one;
    if (presence * size === 0) continue;
    if (placed.length > most.detailed && !move.isLeader) paintDot(stage, one);
    else {
      const isZone = !move.isLeader && size > 2.2 * usualPixels;
      drawAt(pen, one, size * presence, () =>
        paintFigure(stage, { ...move, ...one, isZone }, pictures),
      );
    }
  }
  const passing = placed.filter(({ move }) => !move.from || !move.to);
  for (const one of passing.length > most.bursts ? [] : passing) paintPassing(stage, one, progress);
  const noted = placed.filter(({ move, health }) => health !== null || captionOf(move.thing));
  const shown = noted.length > most.captions ? noted.filter(({ move }) => move.isLeader) : noted;
  for (const one of shown) if (one.presence > 0.5 && one.size > 0) paintNotes(stage, one);
  if (progress === 1) paintWinner(stage, state, placed);
}

function colorOf({ styleOf, palette }: Stage<Palette>, { thing }: Move): string {
  const seatColor = thing.seat === undefined ? null : styleOf(thing.seat).color;
  return readColor(thing.color)?.hex ?? seatColor ?? palette.neutral;
}

function paintDot(stage: Stage<Palette>, { x, y, size, presence, move }: Placed): void {
  const side = 0.85 * size * presence;
  stage.pen.fillStyle = colorOf(stage, move);
  stage.pen.fillRect(x - side / 2, y - side / 2, side, side);
}

function paintPassing(stage: Stage<Palette>, one: Placed, progress: number): void {
  const { move, size } = one;
  const reach = move.to ? 0.9 : move.isLeader ? 2.4 : 1.2;
  const age = move.to ? progress : phase(progress, 0.2, 1);
  paintBurst(stage.pen, one, colorOf(stage, move), reach * Math.min(size, stage.height / 8), age);
}

/** Health and label, under the thing. */
function paintNotes(stage: Stage<Palette>, { x, y, size, health, move }: Placed): void {
  const { pen, pixelRatio } = stage;
  let top = y + size / 2 + pixelRatio;
  if (health !== null) {
    const [width, thickness] = [
      clamp(size, 12 * pixelRatio, 60 * pixelRatio),
      clamp(0.1 * size, 2.5 * pixelRatio, 6 * pixelRatio),
    ];
    const share = clamp(health, 0, 1);
    const { gain, spark, damage, ink, gunmetal } = commonColors;
    const bar = boxAround(x, top + thickness / 2, width, thickness);
    const rim = boxAround(x, top + thickness / 2, width + thickness * 0.7, thickness * 1.7);
    fillRounded(pen, ink, rim, thickness);
    fillRounded(pen, gunmetal, bar, thickness);
    const color = share > 0.5 ? gain : share > 0.25 ? spark : damage;
    fillRounded(pen, color, { ...bar, width: share * width }, thickness);
    top += 1.5 * thickness;
  }
  const caption = captionOf(move.thing, stage.names ?? []);
  if (caption) paintCaption(stage, caption, { x, y: top }, size);
}

function paintWinner(stage: Stage, { ranks }: PackState, placed: readonly Placed[]): void {
  const winners = ranks?.filter((rank) => rank === 1) ?? [];
  if (winners.length !== 1 || ranks?.length === 1) return;
  for (const { x, y, size, move } of placed) {
    if (!move.isLeader || !move.to || ranks?.[move.thing.seat ?? -1] !== 1) continue;
    const width = Math.min(0.62 * size, 40 * stage.pixelRatio);
    paintCrown(stage.pen, { x, y: y - 0.42 * size }, width);
  }
}

/** A tag for each seat's leader. */
export function paintNames(stage: Stage, moment: Moment<PackState>, field: Field): void {
  const { previous, state, progress } = moment;
  const leaders = movesOf(previous, state).filter(({ isLeader }) => isLeader);
  const tags = leaders.flatMap((move): Tag[] => {
    const { seat = 0, size } = move.thing;
    const text = stage.names?.[seat];
    if (text === undefined || size === 0) return [];
    const at: Point = poseOf(move, progress, field.thingSize);
    const { color } = stage.styleOf(seat);
    const isHidden = !move.to && progress > 0.5;
    return [{ at, destination: move.thing, text, color, isLit: true, bars: [], isHidden }];
  });
  const largest = Math.max(0, ...leaders.map(({ thing }) => thing.size ?? field.thingSize));
  const figureSize = Math.min(legible(stage, largest, smallest.leader), field.area.height / 4);
  paintTags(stage, tags, figureSize, tags.length > 4 ? 7 : 9);
}
