// The parts of a robot's face, as SVG on a 64 × 64 tile. Every head covers 17–47 by 22–48.

export interface Paint {
  readonly shell: string;
  readonly trim: string;
  readonly visor: string;
  readonly glow: string;
}

const mirror = 'matrix(-1 0 0 1 64 0)';

/** An SVG path: filled, or with a `lineWidth`, stroked with round ends. */
export interface Shape {
  readonly path: string;
  readonly colour: string;
  readonly lineWidth?: number;
  /** For the right half of a part, which mirrors the left. */
  readonly transform?: typeof mirror;
}

type Part = (paint: Paint) => Shape[];

const fill = (path: string, colour: string): Shape => ({ path, colour });
const line = (path: string, colour: string, lineWidth = 2.5): Shape => ({
  path,
  colour,
  lineWidth,
});
const dot = (x: number, y: number, radius: number, colour: string) =>
  box(x - radius, y - radius, 2 * radius, 2 * radius, radius, colour);
const mirrored = (...half: Shape[]): Shape[] => [
  ...half,
  ...half.map((shape): Shape => ({ ...shape, transform: mirror })),
];

function box(x: number, y: number, width: number, height: number, radius: number, colour: string) {
  const [right, bottom] = [x + width, y + height];
  const corner = (across: number, down: number) =>
    `a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const top = `M${x} ${y + radius}${corner(1, -1)}H${right - radius}${corner(1, 1)}`;
  return fill(`${top}V${bottom - radius}${corner(-1, 1)}H${x + radius}${corner(-1, -1)}z`, colour);
}

export const tile = (colour: string) => box(0, 0, 64, 64, 15, colour);

const shoulders: Part[] = [
  ({ trim }) => [box(26, 48, 12, 12, 0, trim), fill('M12 64q2-7 12-7h16q10 0 12 7z', trim)],
];

const crests: Part[] = [
  ({ trim, glow }) => [line('M32 18V10', trim), dot(32, 8, 3.5, glow)],
  ({ trim, glow }) => mirrored(line('M25 19l-4-9', trim), dot(20.5, 9, 2.8, glow)),
  ({ trim }) => mirrored(fill('M15 26 13 7l15 12z', trim)),
  ({ glow }) => [fill('M22 20 21 8l6 5 5-8 5 8 6-5-1 12z', glow)],
  ({ trim, glow }) => [box(26, 8, 12, 14, 6, glow), box(23, 14, 18, 6, 2, trim)],
  ({ trim }) => [line('M32 18V9M22 8l20 2', trim, 3)],
];

const ears: Part[] = [
  ({ trim }) => mirrored(box(7, 28, 10, 14, 3, trim)),
  ({ trim, glow }) => mirrored(dot(13, 35, 7, trim), dot(10, 35, 1.8, glow)),
  ({ trim }) => mirrored(fill('M17 28 5 23l3 16 9 5z', trim)),
  () => [],
];

const heads: Part[] = [
  ({ shell }) => [box(13, 17, 38, 36, 6, shell)],
  ({ shell }) => [box(12, 16, 40, 38, 17, shell)],
  ({ shell }) => [fill('M13 35a19 19 0 0 1 38 0v14q0 4-4 4H17q-4 0-4-4z', shell)],
  ({ shell }) => [fill('M21 17h22l9 9v17l-10 11H22L12 43V26z', shell)],
  ({ shell }) => [
    fill('M15 18h34q4 0 3.5 4L49 47q-1 7-8 7H23q-7 0-8-7l-3.5-25q-.5-4 3.5-4z', shell),
  ],
];

const band = (visor: string) => box(17, 25, 30, 14, 6, visor);
const eyes: Part[] = [
  ({ visor, glow }) => [band(visor), ...mirrored(dot(25, 32, 3.4, glow))],
  ({ visor, glow }) => [band(visor), line('M23 32h18', glow, 3.5)],
  ({ visor, glow }) => [band(visor), ...mirrored(fill('M21 28l9 4v3h-9z', glow))],
  ({ visor, glow }) => [band(visor), ...mirrored(line('M22 34q3-6 6 0', glow))],
  ({ visor, glow }) => [dot(32, 31, 9, visor), dot(32, 31, 5, glow), dot(32, 31, 2, visor)],
  ({ visor, glow }) => mirrored(dot(24, 32, 7, visor), dot(24, 32, 3, glow)),
  ({ visor, glow }) => [
    dot(25, 31, 7.5, visor),
    dot(25, 31, 3.5, glow),
    box(36, 30, 9, 4, 2, visor),
  ],
];

const mouths: Part[] = [
  ({ visor }) => [line('M26 44q6 5 12 0', visor)],
  ({ visor }) => [line('M26 44v4M30 44v4M34 44v4M38 44v4', visor, 2)],
  ({ visor }) => [line('M24 47l4-3 4 3 4-3 4 3', visor, 2)],
  ({ visor }) => [box(27, 44, 10, 3.5, 1.75, visor)],
  ({ visor }) => [fill('M25 43h14a7 6 0 0 1-14 0z', visor)],
];

/** Back to front. A face takes one part from each layer. */
export const layers: readonly (readonly Part[])[] = [shoulders, crests, ears, heads, eyes, mouths];
