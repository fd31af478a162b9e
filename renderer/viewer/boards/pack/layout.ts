import type { PackState } from '@shared/games/packs/state';
import { charactersOf } from '@shared/words';
import { gridArea, toCanvas, type World } from '../kit/projection';
import type { Stage } from '../kit/stage';
import { clamp } from '../motion';
import { type Box, boxAround } from '../pen';
import { oncePer } from './memo';

/** A row's characters. A plain row is its own list. */
export type Row = ArrayLike<string>;

/** Where the tiles, things and lines are, in the game's units. */
export interface Field {
  /** The world itself. */
  readonly bounds: Box;
  /** With room for what stands on the edge. */
  readonly area: Box;
  readonly grid: Grid | null;
  /** Of a thing that gives no size. */
  readonly thingSize: number;
}

export interface Grid {
  readonly rows: readonly Row[];
  readonly area: Box;
}

/** With neither a field nor text, the scores fill the board. */
export interface Layout {
  readonly world: World;
  readonly field: Field | null;
  readonly textArea: Box | null;
}

const page: Box = { x: 0, y: 0, width: 16, height: 10 };
/** A canvas cannot scale by more, or by less than one over this. */
const farthest = 1e15;
/** The camera shows at least this many things abreast, as it knows nothing of the game. */
const closestInThings = { onGrid: 14, free: 7 };

/** The size of a thing on a grid. */
const inCell = 0.84;

const gridOf = oncePer((lines: readonly string[]): Grid | null => {
  const rows = lines.map((line): Row => {
    const row = line.replace(/[\r\n]/g, '');
    return /^[ -~]*$/.test(row) ? row : charactersOf(row);
  });
  // Splitting a map at its line ends leaves an empty row.
  while (rows.at(-1)?.length === 0) rows.pop();
  const columns = rows.reduce((most, { length }) => Math.max(most, length), 0);
  return columns > 0 ? { rows, area: gridArea(columns, rows.length) } : null;
});

export const layoutOf = oncePer((state: PackState): Layout => {
  const field = fieldOf(state);
  const hasText = state.view.text !== undefined;
  if (!field) {
    return { world: { area: page, closest: page.width }, field, textArea: hasText ? page : null };
  }
  const isTiled = field.grid?.area === field.area;
  if (!hasText) {
    const longer = Math.max(field.area.width, field.area.height);
    const abreast = closestInThings[isTiled ? 'onGrid' : 'free'];
    const closest = Math.max(abreast * field.thingSize, longer / 4);
    return { world: { area: field.area, isTiled, closest }, field, textArea: null };
  }
  const { area, textArea } = withText(field.area);
  // A close-up would leave the text out.
  return { world: { area, isTiled, closest: Math.max(area.width, area.height) }, field, textArea };
});

function fieldOf({ view: { rows, size }, past: { extent } }: PackState): Field | null {
  const grid = rows ? gridOf(rows) : null;
  if (grid && (!size || (size[0] <= grid.area.width && size[1] <= grid.area.height))) {
    return { bounds: grid.area, area: grid.area, grid, thingSize: inCell };
  }
  if (size) {
    const [width = 1, height = 1] = size.map((side) => clamp(side, 1 / farthest, farthest));
    return freeField({ x: 0, y: 0, width, height }, grid);
  }
  if (!extent) return null;
  const [left = 0, right = 0, top = 0, bottom = 0] = [...extent.x, ...extent.y].map((edge) =>
    clamp(edge, -farthest, farthest),
  );
  // Around a lone point, or one so far off that a small world would be lost in rounding.
  const least = Math.max(Math.abs(left), Math.abs(top), 1) / 1e6;
  const span = Math.max(right - left, bottom - top);
  const longer = span < least ? Math.max(8, least) : span;
  const [width, height] = [Math.max(right - left, longer / 2), Math.max(bottom - top, longer / 2)];
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return freeField(boxAround(middle.x, middle.y, 1.15 * width, 1.15 * height), null);
}

function freeField(bounds: Box, grid: Grid | null): Field {
  const { x, y, width, height } = bounds;
  const longer = Math.max(width, height);
  // In a world of a few units, things are likely to stand a unit apart.
  const inUnits = longer >= 2 ? Math.min(inCell, longer / 9) : 0;
  const thingSize = Math.max(Math.sqrt(width * height) / 17, longer / 40, inUnits);
  const margin = 0.6 * thingSize;
  const area = boxAround(x + width / 2, y + height / 2, width + 2 * margin, height + 2 * margin);
  return { bounds, area, grid, thingSize };
}

/** Text goes beside a drawing, or under a wide one. */
function withText(drawing: Box): { area: Box; textArea: Box } {
  const { x, y, width, height } = drawing;
  if (width > 1.5 * height) {
    const textArea = { x, y: y + height + 0.012 * width, width, height: 0.2 * width };
    return { area: { ...drawing, height: textArea.y + textArea.height - y }, textArea };
  }
  const textArea = { x: x + width + 0.02 * height, y, width: 0.62 * height, height };
  return { area: { ...drawing, width: textArea.x + textArea.width - x }, textArea };
}

/** In device pixels. A pack's units can be of any scale, so its board is painted in those. */
export function boxOnCanvas({ projection }: Stage, box: Box): Box {
  const { scale } = projection;
  return { ...toCanvas(projection, box), width: box.width * scale, height: box.height * scale };
}

/** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no less. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
