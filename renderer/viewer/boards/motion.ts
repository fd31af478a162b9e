import type { Point } from './pen';

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** Between two angles in radians, the short way round. */
export function turned(from: number, to: number, share: number): number {
  return from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * share;
}

/** How far through one part of a step we are: 0 until `start`, and 1 from `end`. */
export function phase(progress: number, start: number, end: number): number {
  return clamp((progress - start) / (end - start), 0, 1);
}

export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** Out and back: 0 at both ends, and 1 halfway. */
export function pulse(share: number): number {
  return 4 * share * (1 - share);
}

/** From 0 to 1, and always the same for the same numbers, so that a frame never flickers. */
export function noise(first: number, second: number): number {
  const wave = Math.sin(first * 127.1 + second * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
