import { isOpenTo } from '@shared/games/battleai/production';
import { mine, seats, teams } from '@shared/games/battleai/squares';
import { cellsHolding, type Grid } from '@shared/maps/grid';
import { paintEmblem } from '../kit/figures';
import type { Easel, Stage } from '../kit/stage';
import { drawAt, fillDisc, fillGlow, fillPath, strokePath } from '../pen';
import { colors, type Palette } from './palette';

/** A mine glows while anyone can work it. Its badges show who can. */
export function paintMines(stage: Stage<Palette>, board: Grid): void {
  for (const cell of cellsHolding(board, mine)) {
    const openTo = seats.filter((seat) => isOpenTo(board, cell, seat));
    const figure = { name: `mine ${openTo.join()}`, reach: 0.5, size: 1 };
    drawAt(stage.pen, cell, 1, () =>
      stage.layers.stamp(stage.pen, figure, (pen) =>
        paintMine({ ...stage, pen }, openTo, stage.names !== null),
      ),
    );
  }
}

export function paintMine(
  easel: Easel<Palette>,
  openTo: readonly number[],
  isNamed: boolean,
): void {
  const { pen, palette } = easel;
  const isOpen = openTo.length > 0;
  const [light, dark] = isOpen ? [colors.ore, '#1fa971'] : [colors.steel, colors.gunmetal];
  if (isOpen) fillGlow(pen, colors.ore, 0.4, 0.48);
  fillDisc(pen, palette.wallTop, 0, 0.14, 0.33, 0.5);
  fillDisc(pen, palette.pit, 0, 0.13, 0.28, 0.46);
  const crystals = [
    { x: -0.09, tilt: -0.5, size: 0.36 },
    { x: 0.1, tilt: 0.45, size: 0.41 },
    { x: 0, tilt: -0.04, size: 0.55 },
  ];
  for (const { x, tilt, size } of crystals) {
    drawAt(pen, { x, y: 0.2 }, size, () => {
      pen.rotate(tilt);
      fillPath(pen, light, 'M-.1 0L-.2 -.72L0 -1L.2 -.72L.1 0Z');
      fillPath(pen, dark, 'M0 0L.03 -.66L0 -1L.2 -.72L.1 0Z');
      fillPath(pen, '#ffffff99', 'M-.2 -.72L0 -1L.03 -.66Z');
    });
  }
  if (!isNamed) return;
  for (const seat of seats) {
    drawAt(pen, { x: seat === 0 ? -0.34 : 0.34, y: 0.35 }, 0.095, () => {
      const isShut = !openTo.includes(seat);
      if (isShut) pen.globalAlpha *= 0.3;
      paintEmblem(easel, seat, { text: teams.charAt(seat), edge: 'none' });
      pen.globalAlpha = 1;
      if (isShut) strokePath(pen, colors.damage, 0.3, 'M-.9 .9L.9 -.9');
    });
  }
}
