// What a bot draws on the board, through lines of stderr such as `@draw plan:red circle 4 7 2`.

const drawingTag = '@draw';
export const drawingLimits = { shapes: 500, layers: 12, labelLength: 60, number: 1_000_000 };

/** In the game's own coordinates. */
export type Shape = { readonly x: number; readonly y: number } & (
  | { readonly kind: 'cell' }
  | { readonly kind: 'line'; readonly toX: number; readonly toY: number }
  | { readonly kind: 'circle'; readonly radius: number }
  | { readonly kind: 'label'; readonly text: string }
);

interface Drawing {
  readonly layer: string;
  /** Six hex digits after a hash, or null for the colour of the bot's seat. */
  readonly color: string | null;
  readonly shape: Shape;
}

export interface SortedStderr {
  readonly drawings: readonly Drawing[];
  /** Every line that is not among the drawings, as it was written. */
  readonly plain: string;
}

const namedColors = new Map([
  ['red', '#ff5c5c'],
  ['orange', '#ff9f40'],
  ['yellow', '#ffe14d'],
  ['green', '#4ade80'],
  ['blue', '#60a5fa'],
  ['purple', '#c084fc'],
  ['white', '#ffffff'],
]);
const headingPattern = new RegExp(`^${drawingTag}\\s+([\\w-]{1,24})(?::(\\S+))?\\s+(\\w+)\\s+`);
const labelPattern = /^(\S+)\s+(\S+)\s+(\S.*)$/su;
const numberPattern = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** Sorts the stderr of one reply. Nothing is dropped: what cannot be drawn stays plain. */
export function sortStderr(stderr: string): SortedStderr {
  if (!stderr.includes(drawingTag)) return { drawings: [], plain: stderr };
  const drawings: Drawing[] = [];
  const layers = new Set<string>();
  let plain = '';
  for (const line of stderr.split(/(?<=\n)/)) {
    const drawing = drawings.length < drawingLimits.shapes ? parseDrawing(line.trim()) : null;
    if (drawing && (layers.has(drawing.layer) || layers.size < drawingLimits.layers)) {
      layers.add(drawing.layer);
      drawings.push(drawing);
    } else {
      plain += line;
    }
  }
  return { drawings, plain };
}

function parseDrawing(line: string): Drawing | null {
  const heading = headingPattern.exec(line);
  if (!heading) return null;
  const [whole, layer = '', colorWord, kind = ''] = heading;
  const color = colorWord === undefined ? null : parseColor(colorWord.toLowerCase());
  const shape = parseShape(kind, line.slice(whole.length));
  return shape && color !== undefined ? { layer, color, shape } : null;
}

function parseColor(word: string): string | undefined {
  if (/^#[\da-f]{6}$/.test(word)) return word;
  if (/^#[\da-f]{3}$/.test(word)) return word.replace(/\w/g, '$&$&');
  return namedColors.get(word);
}

function parseShape(kind: string, rest: string): Shape | null {
  const label = kind === 'label' ? labelPattern.exec(rest) : null;
  const words = label ? label.slice(1, 3) : rest.split(/\s+/);
  if (!words.every(isNumber)) return null;
  const [x = 0, y = 0, third = 0, fourth = 0] = words.map(Number);
  if (label) {
    const text = Array.from(label[3] ?? '').slice(0, drawingLimits.labelLength);
    return { kind: 'label', x, y, text: text.join('') };
  }
  if (kind === 'cell' && words.length === 2) return { kind, x, y };
  if (kind === 'circle' && words.length === 3 && third > 0) return { kind, x, y, radius: third };
  if (kind === 'line' && words.length === 4) return { kind, x, y, toX: third, toY: fourth };
  return null;
}

function isNumber(word: string): boolean {
  return numberPattern.test(word) && Math.abs(Number(word)) <= drawingLimits.number;
}
