import { ids, trap, wall } from '@shared/games/scriptbot/tiles';
import type { TileArt, TileSetting } from '../board';
import { easelOf } from '../kit/stage';
import { drawAt, fillGlow, type Pen, withOpacity } from '../pen';
import { seatStyle } from '../seats';
import { colors, palettes } from './palette';
import { paintStandingRobot } from './robot';
import { hairlineOf, paintPit, paintPlate, paintWall } from './terrain';

export const tiles: TileArt = {
  colorOf(tile, scheme) {
    if (tile === wall) return palettes[scheme].wallTop;
    if (tile === trap) return colors.ember;
    return ids.includes(tile) ? seatStyle(ids.indexOf(tile)).color : palettes[scheme].floorPlate;
  },

  paint(pen, setting) {
    const { tile, neighbours, pixels } = setting;
    const palette = palettes[setting.scheme];
    const hairline = hairlineOf(pixels);
    if (tile === wall) {
      const { north, east, south, west } = neighbours;
      const beside = (x: number, y: number) => {
        if (x === 0) return y < 0 ? north : south;
        return x < 0 ? west : east;
      };
      paintWall(pen, palette, (x, y) => beside(x, y) !== wall, hairline);
      return;
    }
    paintFloor(pen, setting, hairline);
    if (tile === trap) drawAt(pen, { x: 0.5, y: 0.5 }, 1, () => paintPit(pen, palette));
    const seat = ids.indexOf(tile);
    if (seat < 0) return;
    drawAt(pen, { x: 0.5, y: 0.62 }, 0.8, () => {
      fillGlow(pen, seatStyle(seat).color, 0.8, 0.9);
      paintStandingRobot(easelOf(pen, palette, setting.fontFamily), seat);
    });
  },
};

/** The light is in the north-west, as in a match. */
function paintFloor(pen: Pen, { scheme, isEven, neighbours }: TileSetting, hairline: number): void {
  const palette = palettes[scheme];
  paintPlate(pen, palette, isEven, hairline);
  const shade = (across: number, down: number) => {
    const shadow = pen.createLinearGradient(0, 0, across, down);
    shadow.addColorStop(0, withOpacity(palette.shadow, 2 * palette.shadowOpacity));
    shadow.addColorStop(1, withOpacity(palette.shadow, 0));
    pen.fillStyle = shadow;
    pen.fillRect(0, 0, 1, 1);
  };
  if (neighbours.north === wall) shade(0, 0.45);
  if (neighbours.west === wall) shade(0.35, 0);
}
