import { itemAt, range } from '@shared/collections';
import { isLegal, type Order } from '@shared/games/battleai/orders';
import { minesWorkedBy, yieldOf } from '@shared/games/battleai/production';
import { piecesOn } from '@shared/games/battleai/squares';
import type { Collision } from '@shared/games/battleai/state';
import type { Grid } from '@shared/maps/grid';
import { easeOut, mix, noise, phase } from '../motion';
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
  ring,
  strokePath,
} from '../pen';
import { seatStyle } from '../seats';
import { travelled } from './choreography';
import { colors } from './palette';
import { type Stage, withFade } from './stage';

/** The chain that a unit took. It outlasts the move, so that a paused board shows the turn. */
export function paintRoute(stage: Stage, order: Order, seat: number, travel: number): void {
  if (!isLegal(order)) return;
  const { pen } = stage;
  const { color } = seatStyle(seat);
  if (order.kind === 'build') {
    withFade(stage, travel, order.to, () => fillGlow(pen, color, 0.9, 0.62));
    return;
  }
  // Each team keeps to its own lane, as both may use one chain.
  const lane = seat === 0 ? -0.04 : 0.04;
  const trail = travelled(order.route, travel);
  withFade(stage, 0.3, { x: lane, y: lane }, () => strokePath(pen, color, 0.2, line(...trail)));
  withFade(stage, 1, { x: lane, y: lane }, () => {
    strokePath(pen, color, 0.035, line(...trail));
    fillDisc(pen, color, order.from.x, order.from.y, 0.07);
    for (const index of range(trail.length - 1)) {
      const [from, to] = [itemAt(order.route, index), itemAt(order.route, index + 1)];
      if (travel * (order.route.length - 1) < index + 0.55) continue;
      drawAt(pen, { x: mix(from.x, to.x, 0.5), y: mix(from.y, to.y, 0.5) }, 0.09, () => {
        pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
        fillPath(pen, color, 'M1 0L-.8 1L-.4 0L-.8 -1Z');
      });
    }
  });
}

/** A dashed line for a move that the rules refused. */
export function paintRefusal(stage: Stage, order: Order, seat: number, travel: number): void {
  if (order.kind !== 'illegal') return;
  const { pen } = stage;
  withFade(stage, travel, { x: 0.3, y: -0.32 }, () => {
    const { x, y } = order.to;
    pen.setLineDash([0.03, 0.07]);
    strokePath(pen, seatStyle(seat).color, 0.025, line(order.from, order.to));
    fillDisc(pen, seatStyle(seat).color, x, y, 0.11);
    fillDisc(pen, colors.ink, x, y, 0.09);
    label(stage, '!', order.to, 0.14, colors.spark);
  });
}

/** A blast in the colours of what was lost, and the mark that it leaves for the turn. */
export function paintCollision(stage: Stage, collision: Collision, age: number): void {
  if (age === 0) return;
  const { pen } = stage;
  const size = collision.pieces.some(({ kind }) => kind === 'base') ? 1.25 : 0.8;
  withFade(stage, phase(age, 0.2, 0.7), collision, () => {
    fillGlow(pen, colors.damage, 0.5, 0.42 * size);
    for (const shard of range(9)) {
      const { seat } = itemAt(collision.pieces, shard % collision.pieces.length);
      drawAt(pen, origin, size * (0.8 + 0.25 * noise(shard, 1)) * easeOut(age), () => {
        pen.rotate(0.7 * shard + 0.3 * noise(shard, 2));
        fillPath(pen, seatStyle(seat).color, 'M.25 -.03L.35 0L.27 .04Z');
      });
    }
    const cross = new Path2D('M-.11 -.11L.11 .11M.11 -.11L-.11 .11');
    strokePath(pen, colors.ink, 0.11, cross);
    strokePath(pen, colors.damage, 0.07, cross);
  });
  withFade(stage, 1 - age * age, collision, () => {
    const radius = size * (0.45 + 0.55 * easeOut(age));

    fillGlow(pen, colors.spark, 1 - age, radius);
    fillDisc(pen, colors.white, 0, 0, 0.45 * size * (1 - easeOut(age)));
    strokePath(pen, colors.spark, 0.02 + 0.08 * (1 - age), ring(origin, 0.8 * radius));
  });
}

/** Ore flows from each mine to the pieces that work it, and each piece shows its yield. */
export function paintIncome(stage: Stage, board: Grid, age: number): void {
  const { pen } = stage;
  for (const piece of piecesOn(board)) {
    for (const { x, y } of age > 0 && age < 1 ? minesWorkedBy(board, piece) : []) {
      drawAt(pen, { x: mix(x, piece.x, age), y: mix(y, piece.y, age) }, 0.08, () => {
        fillGlow(pen, colors.ore, 0.6, 2.2);
        fillPath(pen, colors.ore, 'M0 -1L.7 0L0 1L-.7 0Z');
      });
    }
    const amount = yieldOf(board, piece);
    const corner = { x: piece.x + 0.3, y: piece.y + 0.46 - 0.1 * easeOut(age) };
    withFade(stage, amount > 0 ? easeOut(age) : 0, corner, () => {
      fillRounded(pen, colors.ink, boxAround(0, 0, amount > 9 ? 0.36 : 0.29, 0.19), 0.095);
      label(stage, `+${amount}`, origin, 0.15, colors.ore);
    });
  }
}
