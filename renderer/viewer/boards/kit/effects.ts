// What happens during a step. An age runs from 0 to 1, and sizes are in the pen's units.
import { easeOut, noise, phase, pulse } from '../motion';
import {
  drawAt,
  fillGlow,
  label,
  line,
  type Pen,
  type Point,
  strokePath,
  withOpacity,
} from '../pen';
import { commonColors } from './figures';
import type { Easel } from './stage';

/** Draws about a point, partly seen through. */
export function withFade(pen: Pen, opacity: number, at: Point, draw: () => void): void {
  if (opacity <= 0) return;
  drawAt(pen, at, 1, () => {
    pen.globalAlpha *= opacity;
    draw();
  });
}

/** A ring of sparks that grows and is gone: a blow, a death or an arrival. */
export function paintBurst(pen: Pen, at: Point, color: string, radius: number, age: number): void {
  if (age === 0 || age === 1) return;
  drawAt(pen, at, radius * (0.25 + 0.75 * easeOut(age)), () => {
    pen.globalAlpha *= 1 - age * age;
    fillGlow(pen, color, 0.8 * (1 - age), 1);
    const sparks = new Path2D();
    sparks.arc(0, 0, 0.6, 0, 2 * Math.PI);
    for (let ray = 0; ray < 12; ray++) {
      const angle = ((ray + noise(ray, 1)) * Math.PI) / 6;
      const length = 0.85 + 0.3 * noise(2, ray);
      sparks.moveTo(0.72 * Math.cos(angle), 0.72 * Math.sin(angle));
      sparks.lineTo(length * Math.cos(angle), length * Math.sin(angle));
    }
    strokePath(pen, color, 0.02 + 0.07 * (1 - age), sparks);
  });
}

/** A bright line in a soft one, which is `width` wide: a shot, a spell or a route. */
export function paintBeam(pen: Pen, points: readonly Point[], color: string, width: number): void {
  const path = line(...points);
  strokePath(pen, withOpacity(color, 0.26), width, path);
  strokePath(pen, color, 0.22 * width, path);
}

/** A beam that fades towards where a figure came from. */
export function paintTrail(pen: Pen, from: Point, to: Point, color: string, width: number): void {
  const fade = pen.createLinearGradient(from.x, from.y, to.x, to.y);
  fade.addColorStop(0, withOpacity(color, 0.06));
  fade.addColorStop(1, withOpacity(color, 0.68));
  const path = line(from, to);
  strokePath(pen, fade, width, path);
  strokePath(pen, fade, 0.2 * width, path);
}

export interface Callout {
  readonly text: string;
  readonly color: string;
  readonly age: number;
}

/** A word or a number that rises by its own size. It stays, so that a paused board shows it. */
export function paintCallout(easel: Easel, from: Point, size: number, callout: Callout): void {
  const { text, color, age } = callout;
  if (age === 0) return;
  const at = { x: from.x, y: from.y - size * easeOut(age) };
  label(easel, text, at, size * (1 + 0.4 * pulse(phase(age, 0, 0.5))), color, commonColors.ink);
}
