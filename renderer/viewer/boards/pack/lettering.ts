// A pack's words, which may be of any length, on things and cards.
import { withNames } from '@shared/games/events';
import type { Thing } from '@shared/games/packs/frame';
import { charactersOf, figureOf, withEllipsis } from '@shared/words';
import { commonColors } from '../kit/figures';
import type { Stage } from '../kit/stage';
import { clamp } from '../motion';
import { label, type Point } from '../pen';

const longestInscription = 3;
const longestCaption = 24;

/** On one line, and of at most this many characters. */
export function clipped(text: string, length: number): string {
  const characters = Array.from(text.slice(0, 2 * length + 2).replace(/\s/g, ' '));
  const kept = characters.slice(0, length).join('');
  return characters.length > length ? withEllipsis(kept) : kept;
}

/** A label that is short enough to go on the thing itself. */
export function inscriptionOf({ label: text = '' }: Thing): string {
  const written = String(text);
  const isShort = charactersOf(written.slice(0, 100)).length <= longestInscription;
  return isShort && !/^\{\d\}$/.test(written) ? written.trim() : '';
}

/** A label that goes under the thing. */
export function captionOf(thing: Thing, names: readonly string[] = []): string {
  if (thing.label === undefined || inscriptionOf(thing)) return '';
  const text = typeof thing.label === 'number' ? figureOf(thing.label) : thing.label;
  return clipped(withNames(text, names), longestCaption).trim();
}

/** In device pixels, hanging from `top` and kept on the canvas. */
export function paintCaption(stage: Stage, text: string, top: Point, thingSize: number): void {
  const { pixelRatio, clearArea } = stage;
  const size = clamp(0.3 * thingSize, 9.5 * pixelRatio, 14 * pixelRatio);
  const half = 0.3 * size * text.length;
  const x = clamp(top.x, half, stage.width - half);
  const y = Math.min(top.y + 0.7 * size, clearArea.y + clearArea.height - 0.6 * size);
  label(stage, text, { x, y }, size, commonColors.white, commonColors.ink);
}
