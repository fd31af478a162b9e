import { itemAt, range } from '@shared/collections';
import { isLegal, type Order } from '@shared/games/battleai/orders';
import { minesWorkedBy, yieldOf } from '@shared/games/battleai/production';
import { piecesOn } from '@shared/games/battleai/squares';
import type { Collision } from '@shared/games/battleai/state';
import type { Grid } from '@shared/maps/grid';
import { paintBeam, paintBurst, withFade } from '../kit/effects';
import type { Easel } from '../kit/stage';
import { between, easeOut, noise, phase } from '../motion';
import {
  boxAround,
  drawAt,
  fillDisc,
  fillGlow,
  fillPath,
  fillRounded,
  label,
  line,
  origin,
  strokePath,
} from '../pen';
import { travelled } from './choreography';
import { colors } from './palette';

/** The chain that a unit took. It outlasts the move, so that a paused board shows the turn. */
export function paintRoute(easel: Easel, order: Order, seat: number, travel: number): void {
  if (!isLegal(order)) return;
  const { pen } = easel;
  const { color } = easel.styleOf(seat);
  if (order.kind === 'build') {
    withFade(pen, travel, order.to, () => fillGlow(pen, color, 0.9, 0.62));
    return;
  }
  // Each team keeps to its own lane, as both may use one chain.
  const lane = seat === 0 ? -0.04 : 0.04;
  const trail = travelled(order.route, travel);
  withFade(pen, 1, { x: lane, y: lane }, () => {
    paintBeam(pen, trail, color, 0.18);
    fillDisc(pen, color, order.from.x, order.from.y, 0.07);
    for (const index of range(trail.length - 1)) {
      const [from, to] = [itemAt(order.route, index), itemAt(order.route, index + 1)];
      if (travel * (order.route.length - 1) < index + 0.55) continue;
      drawAt(pen, between(from, to, 0.5), 0.09, () => {
        pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
        fillPath(pen, color, 'M1 0L-.8 1L-.4 0L-.8 -1Z');
      });
    }
  });
}

/** A dashed line for a move that the rules refused. */
export function paintRefusal(easel: Easel, order: Order, seat: number, travel: number): void {
  if (order.kind !== 'illegal') return;
  const { pen } = easel;
  withFade(pen, travel, { x: 0.3, y: -0.32 }, () => {
    const { x, y } = order.to;
    pen.setLineDash([0.03, 0.07]);
    strokePath(pen, easel.styleOf(seat).color, 0.025, line(order.from, order.to));
    fillDisc(pen, easel.styleOf(seat).color, x, y, 0.11);
    fillDisc(pen, colors.ink, x, y, 0.09);
    label(easel, '!', order.to, 0.14, colors.spark);
  });
}

/** A blast in the colours of what was lost, and the mark that it leaves for the turn. */
export function paintCollision(easel: Easel, collision: Collision, age: number): void {
  if (age === 0) return;
  const { pen } = easel;
  const size = collision.pieces.some(({ kind }) => kind === 'base') ? 1.25 : 0.8;
  withFade(pen, phase(age, 0.2, 0.7), collision, () => {
    fillGlow(pen, colors.damage, 0.5, 0.42 * size);
    for (const shard of range(9)) {
      const { seat } = itemAt(collision.pieces, shard % collision.pieces.length);
      drawAt(pen, origin, size * (0.8 + 0.25 * noise(shard, 1)) * easeOut(age), () => {
        pen.rotate(0.7 * shard + 0.3 * noise(shard, 2));
        fillPath(pen, easel.styleOf(seat).color, 'M.25 -.03L.35 0L.27 .04Z');
      });
    }
    const cross = new Path2D('M-.11 -.11L.11 .11M.11 -.11L-.11 .11');
    strokePath(pen, colors.ink, 0.11, cross);
    strokePath(pen, colors.damage, 0.07, cross);
  });
  paintBurst(pen, collision, colors.spark, 1.2 * size, age);
  fillDisc(pen, colors.white, collision.x, collision.y, 0.45 * size * (1 - easeOut(age)));
}

/** Ore flows from each mine to the pieces that work it, and each piece shows its yield. */
export function paintIncome(easel: Easel, board: Grid, age: number): void {
  const { pen } = easel;
  for (const piece of piecesOn(board)) {
    for (const mine of age > 0 && age < 1 ? minesWorkedBy(board, piece) : []) {
      drawAt(pen, between(mine, piece, age), 0.08, () => {
        fillGlow(pen, colors.ore, 0.6, 2.2);
        fillPath(pen, colors.ore, 'M0 -1L.7 0L0 1L-.7 0Z');
      });
    }
    const amount = yieldOf(board, piece);
    const corner = { x: piece.x + 0.3, y: piece.y + 0.46 - 0.1 * easeOut(age) };
    withFade(pen, amount > 0 ? easeOut(age) : 0, corner, () => {
      fillRounded(pen, colors.ink, boxAround(0, 0, amount > 9 ? 0.36 : 0.29, 0.19), 0.095);
      label(easel, `+${amount}`, origin, 0.15, colors.ore);
    });
  }
}
