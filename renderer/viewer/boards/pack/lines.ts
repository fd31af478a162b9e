import type { View } from '@shared/games/packs/frame';
import type { PackState } from '@shared/games/packs/state';
import type { Moment } from '../board';
import { commonColors, paintEmblem } from '../kit/figures';
import { toCanvas } from '../kit/projection';
import { legible, type Stage } from '../kit/stage';
import { between, clamp, noise, phase } from '../motion';
import { drawAt, type Point, strokePath, withOpacity } from '../pen';
import type { Field } from './layout';
import { oncePerPair } from './memo';
import { blend, type Palette, readColor } from './palette';

type Line = NonNullable<View['lines']>[number];

interface LineChanges {
  readonly kept: readonly Line[];
  /** Each grows from `start`: its own beginning, or the end of the shorter line that it replaces. */
  readonly growing: readonly (Line & { readonly start: Line['to'] })[];
  readonly gone: readonly Line[];
}

const noLines: readonly Line[] = [];
/** More lines than this have no glow, so that the board keeps its pace. */
const mostGlowing = 1500;
/** In device pixels. A canvas cannot draw to a point much farther off. */
const farthest = 1e6;

export const changesBetween = oncePerPair(
  (before: readonly Line[], after: readonly Line[]): LineChanges => {
    if (before === after) return { kept: after, growing: [], gone: [] };
    const startKey = ({ from, seat }: Line) => `${seat} ${from[0]} ${from[1]}`;
    const key = (line: Line) => `${startKey(line)} ${line.to[0]} ${line.to[1]}`;
    const unmatched = new Map(before.map((line) => [key(line), line]));
    const kept: Line[] = [];
    const fresh: Line[] = [];
    for (const line of after) (unmatched.delete(key(line)) ? kept : fresh).push(line);
    const replaced = new Map([...unmatched.values()].map((line) => [startKey(line), line]));
    const growing = fresh.map((line) => {
      const old = replaced.get(startKey(line));
      if (old) unmatched.delete(key(old));
      return { ...line, start: old?.to ?? line.from };
    });
    return { kept, growing, gone: [...unmatched.values()] };
  },
);

/** The pen is in device pixels. */
export function paintLines(stage: Stage<Palette>, moment: Moment<PackState>, field: Field): void {
  const { pen, projection, pixelRatio } = stage;
  const { previous, state, progress } = moment;
  const lines = state.view.lines ?? noLines;
  const changes = changesBetween(previous.view.lines ?? noLines, lines);
  const growing = changes.growing.map((line): Line => {
    const { x, y } = between(pointOf(line.start), pointOf(line.to), progress);
    return { ...line, to: [x, y] };
  });
  const share = field.grid ? 0.36 : 0.13;
  const width = Math.min(
    legible(stage, share * field.thingSize, 1.5) * projection.scale,
    9 * pixelRatio,
  );
  const glows = lines.length <= mostGlowing;
  pen.globalAlpha = 1 - phase(progress, 0, 0.7);
  if (pen.globalAlpha > 0) strokeLines(stage, changes.gone, width, glows);
  pen.globalAlpha = 1;
  strokeLines(stage, progress === 1 ? lines : [...changes.kept, ...growing], width, glows);
  if (glows) paintOwners(stage, changes.kept, field, width);
}

function pointOf([x, y]: Line['from']): Point {
  return { x, y };
}

/** One path for each colour. Lines that meet end to end are joined. */
function strokeLines(stage: Stage<Palette>, lines: readonly Line[], width: number, glows: boolean) {
  const { pen, palette, projection } = stage;
  const { origin, scale } = projection;
  const across = ([x]: Line['to']) => clamp(origin.x + x * scale, -farthest, farthest);
  const down = ([, y]: Line['to']) => clamp(origin.y + y * scale, -farthest, farthest);
  const groups = new Map<string | number | undefined, { path: Path2D; last: Line }>();
  for (const line of lines) {
    const { from, to, color, seat } = line;
    const group = groups.get(color ?? seat);
    const path = group?.path ?? new Path2D();
    const isJoined = group?.last.to[0] === from[0] && group.last.to[1] === from[1];
    if (!isJoined) path.moveTo(across(from), down(from));
    path.lineTo(across(to), down(to));
    groups.set(color ?? seat, { path, last: line });
  }
  for (const { path, last } of groups.values()) {
    const usual = last.seat === undefined ? palette.dimmed : stage.styleOf(last.seat).color;
    const { hex, opacity } = readColor(last.color) ?? { hex: usual, opacity: 1 };
    const isLit = glows && last.seat !== undefined;
    if (isLit) strokePath(pen, withOpacity(hex, 0.2 * opacity), 2.3 * width, path);
    const plainWidth =
      lines.length > 4 * mostGlowing ? 1 : last.seat === undefined ? 0.6 * width : width;
    strokePath(pen, withOpacity(hex, opacity), plainWidth, path);
    if (isLit) strokePath(pen, blend(hex, commonColors.white, 0.55), 0.28 * width, path);
  }
}

/** Small emblems along a trail, so that colour alone never says whose it is. */
function paintOwners(stage: Stage, lines: readonly Line[], field: Field, width: number): void {
  const radius = Math.max(1.15 * width, 4.5 * stage.pixelRatio);
  const spacing = Math.max(14 * field.thingSize, (28 * radius) / stage.projection.scale);
  for (const { from, to, seat } of lines) {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    // By place, so that a mark stays where it is while the trail grows.
    if (seat === undefined || noise(from[0] + 0.3, from[1]) > length / spacing) continue;
    const at = toCanvas(stage.projection, between(pointOf(from), pointOf(to), 0.5));
    drawAt(stage.pen, at, radius, () => paintEmblem(stage, seat));
  }
}
