import { itemAt, range } from '@shared/collections';
import { damagePerWound, type Incident } from '@shared/games/synchro-donjon/state';
import { hazardOf, placeOf } from '@shared/games/synchro-donjon/tiles';
import { isWound } from '@shared/games/synchro-donjon/turn';
import { paintCallout } from '../kit/effects';
import type { Stage } from '../kit/stage';
import { easeOut, phase, pulse } from '../motion';
import { drawAt, fillGlow, type Pen, strokePath } from '../pen';
import type { Play, Pose } from './choreography';
import { paintHazard } from './figures';
import { colors, liveries, type Palette } from './palette';

/** Those that the turn removed shrink away, and those that it made spring up. */
export function paintHazards(pen: Pen, { before, after, aftermath }: Play): void {
  const paint = (cell: number, tile: number, scale: number) => {
    const hazard = hazardOf(tile);
    if (hazard && scale > 0) drawAt(pen, placeOf(cell), scale, () => paintHazard(pen, hazard));
  };
  const growth = phase(aftermath, 0.4, 1);
  for (const [cell, tile] of after.tiles.entries()) {
    const old = itemAt(before.tiles, cell);
    if (old !== tile) paint(cell, old, 1 - phase(aftermath, 0, 0.5));
    paint(cell, tile, old === tile ? 1 : growth + 0.6 * pulse(growth));
  }
}

/** A blade swept round the four neighbouring cells. A faint ring stays for a paused board. */
export function paintSweep(
  stage: Stage<Palette>,
  { turn, acting, aftermath }: Play,
  pose: Pose,
): void {
  if (turn?.action !== 'attack') return;
  const { pen, palette } = stage;
  drawAt(pen, pose, 1, () => {
    const arcs = new Path2D();
    for (const quarter of range(4)) {
      const start = (quarter * Math.PI) / 2 - 0.55;
      arcs.moveTo(0.85 * Math.cos(start), 0.85 * Math.sin(start));
      arcs.arc(0, 0, 0.85, start, start + 1.1 * easeOut(acting));
    }
    pen.globalAlpha *= 1 - 0.5 * aftermath;
    strokePath(pen, itemAt(liveries, pose.hero).color, 0.16 - 0.07 * aftermath, arcs);
    strokePath(pen, palette.text, 0.03, arcs);
  });
}

export function paintIncidents(stage: Stage<Palette>, { turn, aftermath }: Play): void {
  if (!turn || aftermath === 0) return;
  for (const incident of turn.incidents) paintRipple(stage.pen, incident, aftermath);
  const wounds = Map.groupBy(turn.incidents.filter(isWound), ({ cell }) => cell);
  for (const [cell, { length }] of wounds) {
    const { x, y } = placeOf(cell);
    const callout = { text: `−${length * damagePerWound}`, color: colors.damage, age: aftermath };
    paintCallout(stage, { x, y: y - 0.4 }, 0.5, callout);
  }
}

/** It fades without vanishing, so that a paused board shows where something happened. */
function paintRipple(pen: Pen, incident: Incident, age: number): void {
  const color = rippleColor(incident);
  drawAt(pen, placeOf(incident.cell), 0.25 + 0.4 * easeOut(age), () => {
    fillGlow(pen, color, 0.7 * (1 - age), 1.3);
    const rays = new Path2D();
    for (const ray of range(12)) {
      const [x, y] = [Math.cos((ray * Math.PI) / 6), Math.sin((ray * Math.PI) / 6)];
      rays.moveTo(0.8 * x, 0.8 * y);
      rays.lineTo(x, y);
    }
    pen.globalAlpha *= 1 - 0.35 * age;
    strokePath(pen, color, 0.09, rays);
  });
}

function rippleColor(incident: Incident): string {
  if (isWound(incident)) return colors.damage;
  if (incident.kind === 'exit' || incident.kind === 'slain') {
    return itemAt(liveries, incident.hero).color;
  }
  return colors.sorcery;
}
