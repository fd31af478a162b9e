import { mine, pieceAt, wall } from '@shared/games/battleai/squares';
import type { TileArt } from '../board';
import { boxAround, drawAt, fillRounded } from '../pen';
import { seatStyle } from '../seats';
import { colors, palettes } from './palette';
import { paintPiece } from './pieces';
import { paintMine, paintWall } from './terrain';

const origin = { x: 0, y: 0 };

export const tiles: TileArt = {
  colorOf(tile, scheme) {
    const piece = pieceAt([tile], origin);
    if (piece) return seatStyle(piece.seat).color;
    if (tile === mine) return colors.ore;
    return tile === wall ? palettes[scheme].wallTop : palettes[scheme].squares[0];
  },

  paint(pen, { tile, isEven, scheme, fontFamily }) {
    const palette = palettes[scheme];
    const stage = { pen, palette, fontFamily };
    pen.fillStyle = palette.frame;
    pen.fillRect(0, 0, 1, 1);
    drawAt(pen, { x: 0.5, y: 0.5 }, 1, () => {
      fillRounded(pen, palette.squares[isEven ? 0 : 1], boxAround(0, 0, 0.96, 0.96), 0.08);
      if (tile === wall) paintWall(stage);
      if (tile === mine) paintMine(stage, [tile], origin, false);
      const piece = pieceAt([tile], origin);
      if (piece) paintPiece(stage, { ...piece, size: 1 });
    });
  },
};
