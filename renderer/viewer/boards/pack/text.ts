import { withNames } from '@shared/games/events';
import { counted } from '@shared/words';
import type { Stage } from '../kit/stage';
import { type Box, clipBox, fillRounded } from '../pen';
import type { Palette } from './palette';

const monospace =
  "'JetBrains Mono Variable', ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";
/** In ems. */
const letter = { width: 0.602, height: 1.2 };
/** Type comes in sizes this far apart, so that it keeps still while the text changes a little. */
const sizeStep = 1.15;
const tabStop = 8;
/** More than any board has room for. */
const mostRead = { lines: 400, characters: 20_000 };

export interface Typeset {
  readonly size: number;
  readonly lines: readonly string[];
}

/**
 * As large as fits. Lines are broken only where they would otherwise be smaller than
 * `sizes.comfortable`, as the text may be a picture.
 */
export function typeset(
  text: string,
  room: Pick<Box, 'width' | 'height'>,
  sizes: { least: number; comfortable: number; most: number },
): Typeset {
  const all = text.trimEnd().split(/\r?\n/);
  const lines = all
    .slice(0, mostRead.lines)
    .map((line) => withoutTabs(line.slice(0, mostRead.characters)));
  const longest = lines.reduce((most, line) => Math.max(most, Array.from(line).length), 1);
  const isProse = lines.some((line) => /\p{L}{2} \p{L}{2}/u.test(line));
  const breaksFrom = isProse ? sizes.comfortable : sizes.least;
  for (let size = sizes.most; ; size = Math.max(sizes.least, size / sizeStep)) {
    const columns = Math.max(1, Math.floor(room.width / (letter.width * size)));
    const rows = Math.max(1, Math.floor(room.height / (letter.height * size)));
    if (longest <= columns && lines.length <= rows) return { size, lines };
    if (size > breaksFrom || (lines.length > rows && size > sizes.least)) continue;
    const broken = lines.flatMap((line) => wrapped(line, columns));
    if (broken.length <= rows) return { size, lines: broken };
    if (size > sizes.least) continue;
    const rest = `… ${counted(all.length - lines.length + broken.length - rows + 1, 'more line')}`;
    return { size, lines: [...broken.slice(0, rows - 1), rest] };
  }
}

function withoutTabs(line: string): string {
  const padded = (start: string) =>
    start.padEnd((Math.floor(start.length / tabStop) + 1) * tabStop);
  return line.replace(/([^\t]*)\t|[^\t]+$/g, (whole, start?: string) =>
    start === undefined ? whole : padded(start),
  );
}

/** At a space, where there is one. */
function wrapped(line: string, columns: number): string[] {
  const pieces = new RegExp(`.{1,${columns}}(?: |$)|.{${columns}}`, 'gsu');
  return line.match(pieces)?.map((piece) => piece.trimEnd()) ?? [''];
}

/** The last text that was set, as a step is painted many times. */
let latest: { key: string; text: string; set: Typeset } | null = null;

/** The pen and the box are in device pixels. */
export function paintText(stage: Stage<Palette>, written: string, box: Box, isAlone: boolean) {
  const { pen, palette, pixelRatio } = stage;
  const padding = 0.04 * Math.min(box.width, 2 * box.height);
  const room = { width: box.width - 2 * padding, height: box.height - 2 * padding };
  const text = withNames(written, stage.names ?? []);
  const key = [room.width, room.height, pixelRatio].join();
  if (latest?.key !== key || latest.text !== text) {
    const least = Math.min(10, 6 * pixelRatio + 2);
    const most = Math.max(
      least,
      isAlone ? room.height / 7 : Math.min(room.width / 9, room.height / 4),
    );
    const sizes = {
      least,
      comfortable: Math.max(14 * pixelRatio, Math.min(room.width / 10, stage.height / 24)),
      most,
    };
    latest = { key, text, set: typeset(text, room, sizes) };
  }
  const { size, lines } = latest.set;

  fillRounded(pen, palette.panel, box, padding / 2);
  pen.save();
  clipBox(pen, box);
  pen.font = `500 ${size}px ${monospace}`;
  pen.fillStyle = palette.text;
  // Any spacing turns ligatures off, which would make an arrow of a picture's `->`.
  pen.letterSpacing = '0.001px';
  pen.textAlign = 'left';
  pen.textBaseline = 'middle';
  const widest = Math.max(...lines.map((line) => pen.measureText(line).width));
  // Such as Chinese, whose characters are wider than the face's own.
  const shrink = Math.min(1, room.width / widest);
  pen.translate(box.x + box.width / 2, box.y + box.height / 2);
  pen.scale(shrink, shrink);
  for (const [index, line] of lines.entries()) {
    pen.fillText(line, -widest / 2, (index + 0.5 - lines.length / 2) * letter.height * size);
  }
  pen.restore();
}
