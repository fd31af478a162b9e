import { range } from '@shared/collections';
import { paintEmblem } from '../kit/figures';
import type { Stage } from '../kit/stage';
import { noise } from '../motion';
import {
  type Box,
  clipRounded,
  drawAt,
  fillDisc,
  fillGlow,
  label,
  origin,
  ring,
  strokePath,
} from '../pen';
import { clipped } from './lettering';
import { colorFor, type Palette } from './palette';
import type { Pictures } from './pictures';

interface Poster {
  readonly name: string;
  readonly seats: number;
  readonly pictures: Pictures;
  readonly cover: string | undefined;
}

const mostPictures = 3;
/** A longer name is shown by its initials. */
const longestName = { words: 3, letters: 12 };

/**
 * Stands for a world that only a referee can make: the pack's cover, or the seats round a ring with the
 * game's pictures or its name. The box is in device pixels.
 */
export function paintPoster(stage: Stage<Palette>, box: Box, game: Poster): void {
  const { pen, palette } = stage;
  const { name, seats, pictures, cover } = game;
  const hash = Array.from(name).reduce(
    (all, letter) => (31 * all + letter.charCodeAt(0)) % 9973,
    0,
  );
  const color = colorFor(String.fromCodePoint(hash));
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  pen.save();
  clipRounded(pen, box, 0.025 * box.height);
  pen.fillStyle = palette.panel;
  pen.fill();
  drawAt(pen, middle, box.height / 2, () => {
    if (pictures.has(cover)) {
      const side = (2 * box.width) / box.height;
      drawAt(pen, origin, side, () => pictures.paint(pen, cover, box.width));
      return;
    }
    fillGlow(pen, color, 0.42, 1.7);
    for (const star of range(70)) {
      const [x, y] = [3.2 * noise(hash, star) - 1.6, 2 * noise(star, hash) - 1];
      fillDisc(pen, `${color}66`, x, y, 0.006 + 0.012 * noise(star, 1));
    }
    for (const radius of [1.05, 1.4]) strokePath(pen, `${color}30`, 0.008, ring(origin, radius));
    fillDisc(pen, palette.floors[0], 0, 0, 0.72);
    strokePath(pen, color, 0.022, ring(origin, 0.72));
    for (const seat of range(seats)) {
      const angle = Math.PI * (1 + (2 * seat) / seats);
      const at = { x: 0.72 * Math.cos(angle), y: 0.72 * Math.sin(angle) };
      drawAt(pen, at, 0.14, () => paintEmblem(stage, seat));
    }
    const paths = pictures.paths.slice(0, mostPictures);
    for (const [index, path] of paths.entries()) {
      const angle = 2 * Math.PI * (index / paths.length - (paths.length === 2 ? 0.375 : 0.25));
      const [reach, side] = paths.length > 1 ? [0.28, 0.44] : [0, 0.75];
      const at = { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
      drawAt(pen, at, side, () => pictures.paint(pen, path, (side * box.height) / 2));
    }
    if (paths.length === 0) paintName(stage, name);
  });
  pen.restore();
}

function paintName(stage: Stage<Palette>, name: string): void {
  const words = name.trim().split(/\s+/);
  const fits =
    words.length <= longestName.words && words.every(({ length }) => length <= longestName.letters);
  const lines = fits ? words : [initialsOf(name)];
  stage.pen.font = `800 100px ${stage.fontFamily}`;
  const widest = Math.max(...lines.map((line) => stage.pen.measureText(line).width)) / 100;
  const size = Math.min(0.4, 0.66 / lines.length, 0.92 / widest);
  for (const [index, line] of lines.entries()) {
    const y = 1.1 * size * (index - (lines.length - 1) / 2);
    label(stage, line, { x: 0, y }, size, stage.palette.text);
  }
}

function initialsOf(name: string): string {
  const initials = name.match(/(?<![\p{L}\p{M}\p{N}'’])[\p{L}\p{N}]\p{M}*/gu) ?? [clipped(name, 1)];
  return initials.slice(0, 2).join('').toUpperCase();
}
