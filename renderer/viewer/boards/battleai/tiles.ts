import { mine, pieceAt, seats, wall } from '@shared/games/battleai/squares';
import type { TileArt } from '../board';
import { easelOf } from '../kit/stage';
import { boxAround, drawAt, fillRounded, origin } from '../pen';
import { seatStyle } from '../seats';
import { paintMine } from './mines';
import { colors, palettes } from './palette';
import { paintPiece } from './pieces';
import { paintWall } from './terrain';

export const tiles: TileArt = {
  colorOf(tile, scheme) {
    const piece = pieceAt([tile], origin);
    if (piece) return seatStyle(piece.seat).color;
    if (tile === mine) return colors.ore;
    return tile === wall ? palettes[scheme].wallTop : palettes[scheme].squares[0];
  },

  paint(pen, { tile, isEven, scheme, fontFamily }) {
    const palette = palettes[scheme];
    const easel = easelOf(pen, palette, fontFamily);
    pen.fillStyle = palette.frame;
    pen.fillRect(0, 0, 1, 1);
    drawAt(pen, { x: 0.5, y: 0.5 }, 1, () => {
      fillRounded(pen, palette.squares[isEven ? 0 : 1], boxAround(0, 0, 0.96, 0.96), 0.08);
      if (tile === wall) paintWall(easel);
      if (tile === mine) paintMine(easel, seats, false);
      const piece = pieceAt([tile], origin);
      if (piece) paintPiece(easel, { ...piece, size: 1 });
    });
  },
};
