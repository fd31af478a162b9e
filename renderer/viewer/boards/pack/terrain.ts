import type { PackState } from '@shared/games/packs/state';
import type { Moment } from '../board';
import { paintBurst } from '../kit/effects';
import type { Layers } from '../kit/layers';
import { smallestDetailedCell, toCanvas } from '../kit/projection';
import type { Stage } from '../kit/stage';
import { phase } from '../motion';
import {
  type Box,
  createLayer,
  drawAt,
  fillRounded,
  type Pen,
  type Point,
  strokePath,
} from '../pen';
import { boxOnCanvas, type Field, type Grid, layoutOf, type Row, roundStep } from './layout';
import { oncePer, oncePerPair } from './memo';
import type { Palette } from './palette';
import type { Cell, Tiles } from './tiles';

const mostBursts = 16;

/** By `Tiles.keyOf`, at the scale of the layers that they are for. */
const spritesFor = oncePer<Layers, Map<string, OffscreenCanvas>>(() => new Map());

/** The pen is in the game's units. */
export function paintTerrain(
  stage: Stage<Palette>,
  { area, bounds, grid }: Field,
  tiles: Tiles,
  isStartFaint: boolean,
): void {
  const { pen, layers } = stage;
  if (!grid) {
    layers.ground(pen, area, JSON.stringify(bounds), (layer) => {
      const { scale } = layers;
      const projection = { scale, origin: { x: -area.x * scale, y: -area.y * scale } };
      const onLayer = { ...stage, pen: layer, projection };
      paintOpenGround(onLayer, area, bounds);
    });
    return;
  }
  if (grid.area !== area) drawAt(pen, area, 1, () => paintOpenGround(stage, area, bounds));
  layers.tiles(pen, grid.area, [isStartFaint, ...grid.rows], (layer, parts, before) => {
    layer.resetTransform();
    const [wasStartFaint, ...rowsBefore] = before;
    const old = wasStartFaint === isStartFaint ? (rowsBefore as Row[]) : null;
    const changed = old ? parts.map((part) => part - 1) : [...grid.rows.keys()];
    const easel = { ...stage, pen: layer };
    if (layers.scale < smallestDetailedCell) paintFlatRows(easel, grid, changed, tiles);
    else paintCells(easel, grid, { changed, old }, tiles, isStartFaint);
  });
}

/** A ruled floor, by which the eye can tell how things move. */
function paintOpenGround(stage: Stage<Palette>, area: Box, bounds: Box): void {
  const { pen, palette, projection } = stage;
  pen.resetTransform();
  const [outer, inner] = [boxOnCanvas(stage, area), boxOnCanvas(stage, bounds)];
  const margin = inner.x - outer.x;
  fillRounded(pen, palette.panel, outer, 0.7 * margin);
  fillRounded(pen, palette.floors[0], inner, 0);
  const pitch = roundStep(Math.max(bounds.width, bounds.height) / 22) * projection.scale;
  const rules = new Path2D();
  const firstFrom = (edge: number, zero: number) =>
    edge + ((((zero - edge) % pitch) + pitch) % pitch);
  for (let x = firstFrom(inner.x, projection.origin.x); x < inner.x + inner.width; x += pitch) {
    rules.rect(Math.round(x), inner.y, 1, inner.height);
  }
  for (let y = firstFrom(inner.y, projection.origin.y); y < inner.y + inner.height; y += pitch) {
    rules.rect(inner.x, Math.round(y), inner.width, 1);
  }
  pen.fillStyle = `${palette.rule}a0`;
  pen.fill(rules);
  const edge = new Path2D();
  edge.rect(inner.x, inner.y, inner.width, inner.height);
  strokePath(pen, palette.wall, Math.max(1, 0.1 * margin), edge);
}

/** A run of like cells is one rectangle, and cells that share a pixel are skipped. */
function paintFlatRows(
  stage: Stage<Palette>,
  { rows, area }: Grid,
  changed: readonly number[],
  tiles: Tiles,
): void {
  const { pen, layers } = stage;
  const edge = (cell: number) => Math.round(cell * layers.scale);
  const stride = Math.max(1, Math.floor(1 / layers.scale));
  const colors = new Map<string, string>();
  for (const y of changed) {
    const [row = '', top, height] = [rows[y], edge(y), edge(y + 1) - edge(y)];
    if (height === 0 && y > 0) continue;
    pen.clearRect(0, top, edge(area.width), height);
    for (let start = 0, end = 0; start < row.length; start = end) {
      const tile = row[start] ?? '';
      while (row[end] === tile) end += stride;
      const color = colors.get(tile) ?? tiles.colorOf(stage, tile);
      colors.set(tile, color);
      pen.fillStyle = color;
      pen.fillRect(edge(start), top, edge(end) - edge(start), Math.max(1, height));
    }
  }
}

/** @param change.old Null where every cell must be painted. */
function paintCells(
  stage: Stage<Palette>,
  { rows, area }: Grid,
  { changed, old }: { changed: readonly number[]; old: readonly Row[] | null },
  tiles: Tiles,
  isStartFaint: boolean,
): void {
  const { pen, layers } = stage;
  const pixels = Math.ceil(layers.scale);
  const sprites = spritesFor(layers);
  const differs = (x: number, y: number) => !old || old[y]?.[x] !== rows[y]?.[x];
  const spriteOf = (cell: Cell) =>
    createLayer(pixels, pixels, (own: Pen) =>
      drawAt(own, { x: pixels / 2, y: pixels / 2 }, pixels, () =>
        tiles.paint({ ...stage, pen: own }, cell),
      ),
    );
  // A wall's picture depends on its neighbours.
  for (const y of new Set(changed.flatMap((row) => [row - 1, row, row + 1]))) {
    const row = rows[y];
    for (let x = 0; row && x < area.width; x++) {
      const isBeside = differs(x - 1, y) || differs(x + 1, y);
      if (!(differs(x, y) || isBeside || differs(x, y - 1) || differs(x, y + 1))) continue;
      const [left, top] = [Math.round(x * layers.scale), Math.round(y * layers.scale)];
      const tile = row[x];
      if (tile === undefined) {
        pen.clearRect(left, top, pixels, pixels);
        continue;
      }
      const [north, south] = [rows[y - 1]?.[x], rows[y + 1]?.[x]];
      const neighbours = { north, east: row[x + 1], south, west: row[x - 1] };
      const cell = { tile, neighbours, isEven: (x + y) % 2 === 0, pixels, isStartFaint };
      const key = tiles.keyOf(cell);
      const sprite = sprites.get(key) ?? spriteOf(cell);
      sprites.set(key, sprite);
      pen.drawImage(sprite, left, top);
    }
  }
}

/** The cells of a step whose character changes, or none if they are too many to remark on. */
const changedCells = oncePerPair((before: Grid, after: Grid) => {
  const cells: (Point & { readonly tile: string })[] = [];
  for (const [y, row] of before.rows.entries()) {
    const next = after.rows[y];
    for (let x = 0; next !== row && x < row.length; x++) {
      if (row[x] !== next?.[x]) cells.push({ x, y, tile: row[x] ?? '' });
      if (cells.length > mostBursts) return [];
    }
  }
  return cells;
});

/** A burst where a tile such as a coin or a wall has gone. The pen is in device pixels. */
export function paintTaken(stage: Stage<Palette>, moment: Moment<PackState>, tiles: Tiles): void {
  const [before, after] = [moment.previous, moment.state].map((end) => layoutOf(end).field?.grid);
  const { pen, projection } = stage;
  for (const { tile, ...cell } of before && after ? changedCells(before, after) : []) {
    if (!tiles.isObject(tile)) continue;
    const [at, age] = [toCanvas(projection, cell), phase(moment.progress, 0.4, 1)];
    paintBurst(pen, at, tiles.colorOf(stage, tile), 1.1 * projection.scale, age);
  }
}
