import { itemAt } from '@shared/collections';

export const palettes = {
  dark: {
    panel: '#10162a',
    floors: ['#1b2540', '#18213a'],
    rule: '#28345a',
    wall: '#414f78',
    text: '#eef1fa',
    dimmed: '#98a4c8',
    neutral: '#cfd6ea',
    highlight: '#ffc43a',
    warning: '#ff7d8c',
    shadow: '#03050c59',
  },
  light: {
    panel: '#e4e9f3',
    floors: ['#f8fafd', '#f0f3f9'],
    rule: '#ccd4e6',
    wall: '#8492b5',
    text: '#141b33',
    dimmed: '#56638a',
    neutral: '#6b7899',
    highlight: '#9a5b00',
    warning: '#c0273c',
    shadow: '#27345a2b',
  },
} as const;

export type Palette = (typeof palettes)[keyof typeof palettes];

/** Each shows on both floors. */
const spareColors = ['#e0a62b', '#3fa9d9', '#e0655a', '#4fb477', '#a583e0', '#d873b0', '#38b5ab'];

/** For a character that the pack gives no colour. */
export function colorFor(character: string): string {
  return itemAt(spareColors, (character.codePointAt(0) ?? 0) % spareColors.length);
}

export interface Color {
  /** Six hex digits after a hash. */
  readonly hex: string;
  readonly opacity: number;
}

const mostRemembered = 4096;
const known = new Map<string, Color | null>();
let probe: OffscreenCanvasRenderingContext2D | null = null;

/** Any colour that CSS knows. Null for none, or for text that is no colour. */
export function readColor(text: string | undefined): Color | null {
  if (text === undefined) return null;
  if (/^#[\da-f]{6}$/i.test(text)) return { hex: text, opacity: 1 };
  if (known.size > mostRemembered) known.clear();
  if (!known.has(text)) known.set(text, CSS.supports('color', text) ? measured(text) : null);
  return known.get(text) ?? null;
}

function measured(text: string): Color | null {
  probe ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!probe) return null;
  probe.reset();
  probe.fillStyle = text;
  probe.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = probe.getImageData(0, 0, 1, 1).data;
  return { hex: hexOf([red, green, blue]), opacity: alpha / 255 };
}

/** Between two colours, each of six hex digits. */
export function blend(from: string, to: string, share: number): string {
  const goal = channelsOf(to);
  return hexOf(channelsOf(from).map((value, at) => value + (itemAt(goal, at) - value) * share));
}

/** For a thin line. A seat's colour may be too pale to show on a light floor. */
export function inkOn(scheme: keyof typeof palettes, hex: string): string {
  return scheme === 'light' ? blend(hex, palettes.light.text, 0.25) : hex;
}

export function isDark(hex: string): boolean {
  const [red = 0, green = 0, blue = 0] = channelsOf(hex);
  return 0.3 * red + 0.59 * green + 0.11 * blue < 105;
}

function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
}

function hexOf(channels: readonly number[]): string {
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}
