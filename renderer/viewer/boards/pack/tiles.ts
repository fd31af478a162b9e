import type { Pack, PackTile } from '@shared/games/game';
import { limits } from '@shared/limits';
import type { TileArt, TileSetting } from '../board';
import { commonColors, paintEmblem } from '../kit/figures';
import { type Easel, easelOf } from '../kit/stage';
import { boxAround, drawAt, fillRounded, label, origin, withOpacity } from '../pen';
import { seatStyle } from '../seats';
import { blend, colorFor, isDark, type Palette, palettes, readColor } from './palette';
import type { Pictures } from './pictures';

export interface Cell extends Omit<TileSetting, 'scheme' | 'fontFamily'> {
  /** While things play the seats, a start is only a mark on the floor. */
  readonly isStartFaint: boolean;
}

/** As in most maps made of text. */
const customary: Readonly<Record<string, Omit<PackTile, 'name'>>> = {
  ' ': { blank: true },
  '.': { blank: true },
  '#': { solid: true },
};

/** A character in a smaller cell would be a smudge. */
const smallestLetteredCell = 13;
const smallestRuledCell = 32;

/** How each character of a pack's grid looks. */
export class Tiles {
  constructor(
    private readonly named: Pack['tiles'],
    private readonly pictures: Pictures,
  ) {}

  /** For the designer. */
  get art(): TileArt {
    return {
      colorOf: (tile, scheme) =>
        this.colorOf({ palette: palettes[scheme], styleOf: seatStyle }, tile),
      paint: (pen, { scheme, fontFamily, ...cell }) =>
        drawAt(pen, { x: 0.5, y: 0.5 }, 1, () =>
          this.paint(easelOf(pen, palettes[scheme], fontFamily), { ...cell, isStartFaint: false }),
        ),
    };
  }

  /** Tells all that a cell's picture depends on. */
  keyOf({ tile, neighbours, isEven, isStartFaint }: Cell): string {
    const { solid, start } = this.tileOf(tile);
    if (!solid) return `${tile} ${isEven} ${start !== undefined && isStartFaint}`;
    return `${tile} ${Object.values(neighbours)
      .map((other) => this.isWall(other))
      .join()}`;
  }

  /** For a cell too small to show more. */
  colorOf(look: Pick<Easel<Palette>, 'palette' | 'styleOf'>, character: string): string {
    const { palette, styleOf } = look;
    const { color, start, solid, blank } = this.tileOf(character);
    const [floor] = palette.floors;
    const own = readColor(color);
    if (own) return blend(floor, own.hex, own.opacity);
    if (start !== undefined) return styleOf(start % limits.seats).color;
    if (solid) return palette.wall;
    return blank ? floor : colorFor(character);
  }

  /** The cell's side is 1, and its middle is the pen's origin. */
  paint(easel: Easel<Palette>, cell: Cell): void {
    const { pen, palette } = easel;
    const { tile: character, pixels, isEven } = cell;
    const tile = this.tileOf(character);
    const color = this.colorOf(easel, character);
    this.paintFloor(easel, isEven, pixels);
    if (tile.blank) return;
    if (this.pictures.has(tile.image)) this.pictures.paint(pen, tile.image, pixels);
    else if (tile.solid) this.paintWall(easel, color, cell);
    else if (tile.start === undefined && tile.name === undefined) {
      label(easel, character, origin, 0.74, blend(color, palette.text, 0.15));
    } else if (tile.start === undefined) paintToken(easel, color, cell);
    if (tile.start !== undefined) {
      paintStart(
        easel,
        tile.start % limits.seats,
        cell.isStartFaint,
        this.pictures.has(tile.image),
      );
    }
  }

  /** Neither floor nor a seat's. */
  isObject(character: string): boolean {
    const { blank, start } = this.tileOf(character);
    return !blank && start === undefined;
  }

  private tileOf(character: string): Partial<PackTile> {
    return this.named[character] ?? customary[character] ?? {};
  }

  private isWall(character: string | undefined): boolean {
    return character !== undefined && this.tileOf(character).solid === true;
  }

  /** The blank tile lies under every other. */
  private paintFloor(easel: Easel<Palette>, isEven: boolean, pixels: number): void {
    const { pen, palette } = easel;
    const [character, blank] = Object.entries(this.named).find(([, tile]) => tile.blank) ?? [];
    pen.fillStyle = palette.floors[isEven ? 0 : 1];
    if (character !== undefined && readColor(blank?.color)) {
      pen.fillStyle = blend(this.colorOf(easel, character), commonColors.ink, isEven ? 0 : 0.05);
    }
    pen.fillRect(-0.5, -0.5, 1, 1);
    if (this.pictures.has(blank?.image)) this.pictures.paint(pen, blank.image, pixels);
    else if (pixels >= smallestRuledCell) {
      pen.strokeStyle = withOpacity(palette.rule, 0.7);
      pen.lineWidth = Math.max(1 / pixels, 0.025);
      pen.strokeRect(-0.5, -0.5, 1, 1);
    }
  }

  /** Walls join up, and are lit from above. */
  private paintWall({ pen }: Easel, color: string, { neighbours, pixels }: Cell): void {
    const { north, east, south, west } = neighbours;
    const edge = Math.max(1, Math.round(0.05 * pixels)) / pixels;
    const face = Math.round(0.2 * pixels) / pixels;
    const strip = (toward: string, share: number, ...box: [number, number, number, number]) => {
      pen.fillStyle = blend(color, toward, share);
      pen.fillRect(...box);
    };
    strip(color, 0, -0.5, -0.5, 1, 1);
    if (pixels >= smallestRuledCell) {
      fillRounded(pen, blend(color, commonColors.white, 0.05), boxAround(0, 0, 0.84, 0.84), 0.1);
    }
    if (!this.isWall(west)) strip(commonColors.white, 0.1, -0.5, -0.5, edge, 1);
    if (!this.isWall(east)) strip(commonColors.ink, 0.22, 0.5 - edge, -0.5, edge, 1);
    if (!this.isWall(north)) strip(commonColors.white, 0.24, -0.5, -0.5, 1, edge);
    if (!this.isWall(south)) strip(commonColors.ink, 0.42, -0.5, 0.5 - face, 1, face);
  }
}

/** A coin or a patch of water alike. Its character tells it from a tile of a like colour. */
function paintToken(easel: Easel, color: string, { tile, pixels }: Cell): void {
  const { pen } = easel;
  fillRounded(pen, blend(color, commonColors.ink, 0.3), boxAround(0, 0, 0.88, 0.88), 0.22);
  fillRounded(pen, color, boxAround(0, -0.035, 0.88, 0.81), 0.22);
  if (pixels < smallestLetteredCell) return;
  const ink = blend(color, isDark(color) ? commonColors.white : commonColors.ink, 0.6);
  label(easel, tile, { x: 0, y: -0.035 }, 0.54, ink);
}

function paintStart(easel: Easel, seat: number, isFaint: boolean, hasPicture: boolean): void {
  const { pen } = easel;
  const { color } = easel.styleOf(seat);
  if (!hasPicture) fillRounded(pen, withOpacity(color, 0.28), boxAround(0, 0, 0.94, 0.94), 0.2);
  const place = hasPicture ? { x: 0.26, y: 0.26 } : origin;
  drawAt(pen, place, hasPicture ? 0.2 : isFaint ? 0.26 : 0.38, () => {
    if (isFaint) pen.globalAlpha *= 0.5;
    paintEmblem(easel, seat, { edge: isFaint ? 'none' : 'dark' });
  });
}
