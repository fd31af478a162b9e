import { itemAt } from '@shared/collections';
import { directions } from '@shared/games/scriptbot/commands';
import { easeOut, noise, phase, pulse } from '../motion';
import { drawAt, fillGlow, line, type Point, strokePath, withOpacity, write } from '../pen';
import { seatStyle } from '../seats';
import { impact, type Moment, type Pose, timingOf } from './choreography';
import { colors } from './palette';
import { centreOf, type Stage } from './stage';

/** A pool of light under the bot whose turn it is. */
export function paintSpotlight(stage: Stage, pose: Pose): void {
  const { pen } = stage;
  const { color } = seatStyle(pose.seat);
  drawAt(pen, centreOf(stage, pose), stage.unit, () => {
    fillGlow(pen, color, 0.42, 1.5);
    strokePath(pen, color, 0.06, 'M-.62 .32a.62 .3 0 1 0 1.24 0a.62 .3 0 1 0 -1.24 0');
  });
}

/** It outlasts the move, so that a paused board shows where a bot came from. */
export function paintTrail(stage: Stage, pose: Pose): void {
  if (Math.hypot(pose.x - pose.from.x, pose.y - pose.from.y) < 0.5) return;
  const { pen, palette, unit } = stage;
  const [from, to] = [centreOf(stage, pose.from), centreOf(stage, pose)];
  const { color } = seatStyle(pose.seat);
  const fade = pen.createLinearGradient(from.x, from.y, to.x, to.y);
  fade.addColorStop(0, withOpacity(color, 0.06));
  fade.addColorStop(1, withOpacity(color, palette.trail));
  const path = line(from, to);
  strokePath(pen, fade, 0.5 * unit, path);
  strokePath(pen, fade, 0.1 * unit, path);
}

/** Sparks where a blow lands, and a blast where a bot dies. */
export function paintBursts(stage: Stage, moment: Moment, poses: readonly Pose[]): void {
  const action = moment.state.lastAction;
  if (action?.direction && action.target !== null) {
    const { x, y } = itemAt(poses, action.seat).from;
    const heading = directions[action.direction];
    const contact = { x: x + 0.65 * heading.x, y: y + 0.65 * heading.y };
    const color = action.kind === 'push' ? seatStyle(action.seat).color : colors.spark;
    paintBurst(stage, contact, color, 0.95, phase(timingOf(moment).acting, impact, 1));
  }
  for (const pose of poses) {
    if (!pose.death) continue;
    const age = phase(pose.death.progress, 0.35, 1);
    paintBurst(stage, pose, pose.death.cause === 'trap' ? colors.ember : colors.spark, 2.8, age);
    paintBurst(stage, pose, seatStyle(pose.seat).color, 1.8, age);
  }
}

function paintBurst(stage: Stage, place: Point, color: string, size: number, age: number): void {
  if (age === 0 || age === 1) return;
  const { pen } = stage;
  drawAt(pen, centreOf(stage, place), stage.unit * size * (0.25 + 0.75 * easeOut(age)), () => {
    pen.globalAlpha = 1 - age * age;
    fillGlow(pen, color, 0.8 * (1 - age), 1);
    const sparks = new Path2D();
    sparks.arc(0, 0, 0.6, 0, 2 * Math.PI);
    for (let ray = 0; ray < 12; ray++) {
      const angle = ((ray + noise(ray, size)) * Math.PI) / 6;
      const length = 0.85 + 0.3 * noise(size, ray);
      sparks.moveTo(0.72 * Math.cos(angle), 0.72 * Math.sin(angle));
      sparks.lineTo(length * Math.cos(angle), length * Math.sin(angle));
    }
    strokePath(pen, color, 0.02 + 0.07 * (1 - age), sparks);
  });
}

/** HP lost or regained, or a mark of confusion, rising beside a bot. */
export function paintCallout(stage: Stage, moment: Moment, pose: Pose): void {
  const callout = calloutFor(moment, pose);
  if (!callout || callout.age === 0) return;
  const { x, y } = centreOf(stage, pose);
  const { pen, unit, surface } = stage;
  const side = pose.facing.x > 0 ? -1 : 1;
  const place = {
    x: x + (0.5 + 0.2 * callout.text.length) * side * unit,
    y: y - 0.6 * unit * easeOut(callout.age),
  };
  write(pen, callout.text, place, {
    size: unit * (0.6 + 0.25 * pulse(phase(callout.age, 0, 0.5))),
    family: surface.fontFamily,
    color: callout.color,
    halo: colors.ink,
  });
}

function calloutFor(moment: Moment, { seat, lost, healed, death }: Pose) {
  const { acting, dying } = timingOf(moment);
  const action = moment.state.lastAction;
  if (lost > 0) {
    const isKilled = itemAt(moment.state.bots, seat).hp === 0;
    const text = death?.cause === 'knockout' ? 'KO' : `−${lost}`;
    return { text, color: colors.damage, age: isKilled ? dying : phase(acting, impact, 1) };
  }
  if (action?.kind === 'fault' && action.seat === seat) {
    return { text: '?!', color: colors.spark, age: acting };
  }
  return healed > 0 ? { text: `+${healed}`, color: colors.healing, age: acting } : null;
}

/** How far a death throws the whole board sideways, in robots. */
export function shakeOf(moment: Moment): number {
  const age = phase(timingOf(moment).dying, 0.35, 0.75);
  return 0.1 * Math.sin(age * 6 * Math.PI) * (1 - age);
}
