import { itemAt, range, valueFor } from '@shared/collections';
import { displayedMessage } from '@shared/games/spider-attack/commands';
import { baseOf, isZero, lengthOf, minus } from '@shared/games/spider-attack/geometry';
import { type Deed, windRadius } from '@shared/games/spider-attack/state';
import { clamp, easeOut, mix, phase } from '../motion';
import {
  boxAround,
  drawAt,
  fillDisc,
  fillGlow,
  fillRounded,
  label,
  line,
  origin,
  type Point,
  ring,
  shortened,
  strokePath,
  withOpacity,
} from '../pen';
import { seatStyle } from '../seats';
import { type HeroPose, impact, type Moment, type Pose } from './choreography';
import { colors } from './palette';
import { type Stage, world } from './stage';

/** Winds, and the beams of the other spells. They lie under the figures. */
export function paintSpells(stage: Stage, moment: Moment, poses: ReadonlyMap<number, Pose>): void {
  const { pen, palette } = stage;
  for (const deed of moment.state.deeds) {
    if (deed.kind === 'WIND') paintWind(stage, deed, moment.progress);
    else if (deed.kind !== 'ATTACK') {
      const [from, to] = [valueFor(poses, deed.source), valueFor(poses, deed.target)];
      const share = phase(moment.progress, 0, impact);
      const tip = { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
      const color = deed.kind === 'SHIELD' ? palette.shield : palette.control;
      strokePath(pen, withOpacity(color, 0.22), 170, line(from, tip));
      strokePath(pen, color, 46, line(from, tip));
      drawAt(pen, tip, 1, () => fillGlow(pen, color, 0.7, 520));
    }
  }
}

function paintWind(
  { pen, palette }: Stage,
  { from, gust }: Extract<Deed, { kind: 'WIND' }>,
  progress: number,
): void {
  const share = easeOut(progress);
  drawAt(pen, from, 1, () => {
    fillDisc(pen, withOpacity(palette.wind, 0.1), 0, 0, windRadius);
    strokePath(pen, withOpacity(palette.wind, 0.45), 24, ring(origin, windRadius));
    if (isZero(gust)) return;
    pen.rotate(Math.atan2(gust.y, gust.x));
    for (const wave of range(4)) {
      const reach = (lengthOf(gust) * share * (wave + 1)) / 4;
      const front = ring(
        { x: reach - 900, y: 0 },
        windRadius,
        -0.45 - 0.1 * wave,
        0.45 + 0.1 * wave,
      );
      strokePath(pen, withOpacity(palette.wind, 0.25 + 0.17 * wave), 40 + 14 * wave, front);
    }
  });
}

/** A blade sweeps from each hero across each monster that it hits. */
export function paintAttacks(
  { pen, palette }: Stage,
  moment: Moment,
  poses: ReadonlyMap<number, Pose>,
): void {
  const sweep = easeOut(phase(moment.progress, impact - 0.25, impact + 0.2));
  if (sweep === 0) return;
  for (const deed of moment.state.deeds) {
    if (deed.kind !== 'ATTACK') continue;
    const hero = valueFor(poses, deed.source);
    const way = minus(valueFor(poses, deed.target), hero);
    const first = Math.atan2(way.y, way.x) - 0.7;
    const reach = clamp(lengthOf(way) - 280, 420, 640);
    strokePath(
      pen,
      withOpacity(palette.blade, 0.3),
      130,
      ring(hero, reach, first, first + 1.4 * sweep),
    );
    strokePath(pen, palette.blade, 46, ring(hero, reach, first + 0.3 * sweep, first + 1.4 * sweep));
  }
}

export function paintBaseHit(
  stage: Stage,
  { previous, state, progress }: Moment,
  seat: number,
): void {
  const { pen, palette } = stage;
  const lost = itemAt(previous.players, seat).health - itemAt(state.players, seat).health;
  const share = easeOut(phase(progress, impact, 1));
  if (lost === 0 || share === 0) return;
  drawAt(pen, baseOf(seat), 1, () => {
    fillGlow(pen, colors.harm, 0.7, 3200 * share);
    strokePath(pen, withOpacity(colors.harm, 0.8), 70, ring(origin, 2400 * share));
    const inward = (seat === 0 ? 1 : -1) * (700 + 400 * share);
    label(stage, `−${lost}`, { x: inward, y: inward }, 900, colors.harm, palette.surround);
  });
}

/** Speech bubbles, each moved up past those that it would hide. */
export function paintMessages(stage: Stage, heroes: readonly HeroPose[]): void {
  const { pen, em, fontFamily } = stage;
  const height = 1.5 * em;
  const placed: (Point & { width: number })[] = [];
  pen.font = `600 ${em}px ${fontFamily}`;
  pen.textAlign = 'center';
  for (const pose of heroes.toSorted((upper, lower) => lower.y - upper.y)) {
    const text = shortened(pen, displayedMessage(pose.hero.message).trim(), 16 * em);
    if (text === '') continue;
    const width = pen.measureText(text).width + em;
    const x = clamp(pose.x, world.x + width / 2, world.x + world.width - width / 2);
    let y = pose.y - 420 - height / 2;
    for (const other of placed) {
      const isInTheWay =
        Math.abs(other.x - x) < (other.width + width) / 2 && Math.abs(other.y - y) < height;
      if (isInTheWay) y = other.y - 1.08 * height;
    }
    y = Math.max(y, world.y + height / 2);
    placed.push({ x, y, width });
    fillRounded(pen, withOpacity(colors.ink, 0.86), boxAround(x, y, width, height), 0.45 * em);
    pen.strokeStyle = seatStyle(pose.hero.owner).color;
    pen.lineWidth = 0.09 * em;
    pen.stroke();
    pen.fillStyle = colors.white;
    pen.fillText(text, x, y + 0.35 * em);
  }
}
