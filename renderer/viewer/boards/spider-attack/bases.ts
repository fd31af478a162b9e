import { range } from '@shared/collections';
import { baseOf } from '@shared/games/spider-attack/geometry';
import { fullBaseHealth, type Player } from '@shared/games/spider-attack/state';
import { fillOutlined } from '../kit/figures';
import type { Stage } from '../kit/stage';
import { drawAt, fillGlow, fillPath, label, shortened } from '../pen';
import { seatInk } from '../seats';
import { colors, type Palette } from './palette';

const heart = 'M0 .9C-1.7 -.2 -.7 -1.4 0 -.45C.7 -1.4 1.7 -.2 0 .9Z';
const tower = 'M-.9 1L-.7 -.3H-.9V-1H-.5V-.7H-.2V-1H.2V-.7H.5V-1H.9V-.3H.7L.9 1Z';
const ruin = 'M-.9 1L-.75 -.1L-.4 .3L-.1 0L.2 .5L.55 .2L.9 1Z';
const drop = 'M0 -1C.3 -.5 .68 -.1 .68 .28A.68 .68 0 0 1 -.68 .28C-.68 -.1 -.3 -.5 0 -1Z';

export function paintBase(stage: Stage<Palette>, seat: number, isStanding: boolean): void {
  const { pen } = stage;
  const { color, number } = stage.styleOf(seat);
  drawAt(pen, baseOf(seat), 400, () => {
    if (isStanding) fillGlow(pen, color, 0.6, 2.4);
    fillOutlined(pen, isStanding ? color : colors.gunmetal, isStanding ? tower : ruin, 0.2);
    if (isStanding) label(stage, String(number), { x: 0, y: 0.25 }, 1.1, seatInk);
  });
}

/** Along the rim, reading away from the base: health, mana and name. */
export function paintBanner(
  stage: Stage<Palette>,
  seat: number,
  player: Player,
  name: string,
): void {
  const { pen, palette, fontFamily } = stage;
  const base = baseOf(seat);
  const inward = seat === 0 ? 1 : -1;
  const along = (distance: number) => ({ x: base.x + inward * distance, y: base.y - inward * 450 });
  const stamp = (outline: string, distance: number, color: string) =>
    drawAt(pen, along(distance), 220, () => {
      fillPath(pen, color, outline);
    });

  for (const index of range(fullBaseHealth)) {
    stamp(heart, 850 + 500 * index, index < player.health ? colors.harm : palette.faint);
  }
  const manaAt = 2900;
  stamp(drop, manaAt - inward * 400, palette.mana);
  label(stage, String(player.mana), along(manaAt + inward * 200), 380, palette.mana);

  const { x, y } = along(3800);
  pen.font = `700 400px ${fontFamily}`;
  pen.textAlign = seat === 0 ? 'left' : 'right';
  pen.fillStyle = palette.text;
  pen.fillText(shortened(pen, name, 4300), x, y + 144);
}
