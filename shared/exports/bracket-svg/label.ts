import { sum } from '../../collections';
import { charactersOf, withEllipsis } from '../../words';
import { type Markup, markup } from '../markup';
import { plainText } from '../../plain-text';

interface LabelStyle {
  readonly x: number;
  /** Of its middle. */
  readonly y: number;
  readonly size: number;
  readonly fill: string;
  readonly room?: number;
  readonly isBold?: boolean;
  readonly anchor?: 'start' | 'end';
}

/** A line of text, cut short with an ellipsis where it would overrun its room. */
export function label(text: string, style: LabelStyle): Markup {
  const { x, y, size, fill, room = Infinity, isBold, anchor = 'start' } = style;
  const whole = plainText(text);
  const shown = shortened(whole, room / size);
  const baseline = Math.round(y + size * 0.35);
  const element = markup`<text x="${x}" y="${baseline}" font-size="${size}" font-weight="${isBold ? 700 : 400}" text-anchor="${anchor}" fill="${fill}">${shown}</text>`;
  return shown === whole ? element : markup`<g><title>${whole}</title>${element}</g>`;
}

function shortened(text: string, roomEm: number): string {
  if (text.length * widestEm <= roomEm) return text;
  const letters = charactersOf(text);
  if (sum(letters.map(widthEm)) <= roomEm) return text;
  let usedEm = widthEm('…');
  const kept = letters.filter((letter) => (usedEm += widthEm(letter)) <= roomEm);
  return withEllipsis(kept.join(''));
}

const widestEm = 1.25;

/** The reader's fonts are unknown, so this errs on the wide side. */
function widthEm(letter: string): number {
  if (/\p{Extended_Pictographic}/u.test(letter)) return widestEm;
  if (/[MWmw@%…]|[^\p{ASCII}\u0080-\u08ff]/u.test(letter)) return 1;
  if (/[ .,:;'!|()fijlrtI-]/.test(letter)) return 0.38;
  return /\p{Lu}/u.test(letter) ? 0.76 : 0.64;
}
