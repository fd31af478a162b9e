import type { View } from '@shared/games/packs/frame';
import type { PackState } from '@shared/games/packs/state';
import type { Moment } from '../board';
import { commonColors, paintEmblem } from '../kit/figures';
import { toCanvas } from '../kit/projection';
import { legible, type Stage } from '../kit/stage';
import { between, clamp, phase } from '../motion';
import { drawAt, type Point, strokePath, withOpacity } from '../pen';
import type { Field } from './layout';
import { oncePerPair } from './memo';
import { blend, inkOn, type Palette, readColor } from './palette';

type Line = NonNullable<View['lines']>[number];

interface LineChanges {
  readonly kept: readonly Line[];
  /** Each grows from `start`: its own beginning, or the end of the shorter line that it replaces. */
  readonly growing: readonly (Line & { readonly start: Line['to'] })[];
  readonly gone: readonly Line[];
}

const noLines: readonly Line[] = [];
/** So that the board keeps its pace, many lines have no glow, and very many are a pixel wide. */
const most = { glowing: 1500, wide: 6000, emblems: 12 };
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
  const wanted = legible(stage, share * field.thingSize, 1.5) * projection.scale;
  const width = lines.length > most.wide ? 1 : Math.min(wanted, 9 * pixelRatio);
  const glows = lines.length <= most.glowing;
  pen.globalAlpha = 1 - phase(progress, 0, 0.7);
  if (pen.globalAlpha > 0) strokeLines(stage, changes.gone, width, glows);
  pen.globalAlpha = 1;
  strokeLines(stage, progress === 1 ? lines : [...changes.kept, ...growing], width, glows);
  paintOwners(stage, changes.kept, field, width);
}

function pointOf([x, y]: Line['from']): Point {
  return { x, y };
}

/** One path for each colour. Lines that meet end to end are joined. */
function strokeLines(stage: Stage<Palette>, lines: readonly Line[], width: number, glows: boolean) {
  const { pen, palette, projection, scheme } = stage;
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
    const stroke = (color: string, share: number, strength = 1) =>
      strokePath(pen, withOpacity(color, strength * opacity), share * width, path);
    if (last.seat === undefined) stroke(hex, 0.6);
    else if (!glows) stroke(inkOn(scheme, hex), 1);
    else if (scheme === 'light') {
      stroke(blend(hex, commonColors.ink, 0.5), 1.3);
      stroke(hex, 0.9);
    } else {
      stroke(hex, 2.3, 0.2);
      stroke(hex, 1);
      stroke(blend(hex, commonColors.white, 0.45), 0.25);
    }
  }
}

/** Small emblems along a trail, so that colour alone never says whose it is. */
function paintOwners(stage: Stage, lines: readonly Line[], field: Field, width: number): void {
  const radius = Math.max(1.15 * width, 4.5 * stage.pixelRatio);
  const spacing = Math.max(18 * field.thingSize, (36 * radius) / stage.projection.scale);
  const trails = new Map<number, { length: number; emblems: number }>();
  for (const { from, to, seat } of lines) {
    if (seat === undefined) continue;
    const trail = trails.get(seat) ?? { length: 0, emblems: 0 };
    trails.set(seat, trail);
    trail.length += Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (trail.length < (trail.emblems + 0.3) * spacing || trail.emblems >= most.emblems) continue;
    trail.emblems = Math.floor(trail.length / spacing - 0.3) + 1;
    const at = toCanvas(stage.projection, between(pointOf(from), pointOf(to), 0.5));
    drawAt(stage.pen, at, radius, () => paintEmblem(stage, seat));
  }
}
