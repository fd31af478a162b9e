import type { Grid, Size } from './grid';

/** What the designer needs to know of a game's maps. */
export interface MapPalette {
  /** In the order they are offered. */
  readonly tiles: readonly { readonly character: string; readonly name: string }[];
  /** What the eraser leaves. */
  readonly ground: string;
  /** For each kind of tile that belongs to a player, its characters in seat order. */
  readonly seatTiles: readonly string[];
  /** Tiles that a map has one of, so that painting one moves it. */
  readonly singleTiles: string;
  /** The tile that surrounds a map, or null where the edge needs none. */
  readonly border: string | null;
  /** In cells, across or down. */
  readonly sides: { readonly min: number; readonly max: number; readonly standard: number };
}

/** Ground, within the game's border. */
export function blankMap({ ground, border }: MapPalette, { width, height }: Size): Grid {
  const edge = border ?? ground;
  return Array.from({ length: height }, (_, y) =>
    y === 0 || y === height - 1 ? edge.repeat(width) : edge + ground.repeat(width - 2) + edge,
  );
}
