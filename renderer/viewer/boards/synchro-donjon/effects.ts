import { itemAt, range } from '@shared/collections';
import { damagePerWound, type Incident } from '@shared/games/synchro-donjon/state';
import { hazardOf, placeOf } from '@shared/games/synchro-donjon/tiles';
import { isWound } from '@shared/games/synchro-donjon/turn';
import { easeOut, phase, pulse } from '../motion';
import { fillGlow, label, origin, strokePath } from '../pen';
import type { Moment, Pose } from './choreography';
import { paintHazard } from './figures';
import { colors, liveries } from './palette';
import { drawOn, type Stage } from './stage';

/** Those that the turn removed shrink away, and those that it made spring up. */
export function paintHazards(stage: Stage, { before, after, aftermath }: Moment): void {
  const paint = (cell: number, tile: number, scale: number) => {
    const hazard = hazardOf(tile);
    if (hazard && scale > 0) drawOn(stage, cell, () => paintHazard(stage.pen, hazard), scale);
  };
  const growth = phase(aftermath, 0.4, 1);
  for (const [cell, tile] of after.tiles.entries()) {
    const old = itemAt(before.tiles, cell);
    if (old !== tile) paint(cell, old, 1 - phase(aftermath, 0, 0.5));
    paint(cell, tile, old === tile ? 1 : growth + 0.6 * pulse(growth));
  }
}

/** A blade swept round the four neighbouring cells. A faint ring stays for a paused board. */
export function paintSweep(stage: Stage, { turn, acting, aftermath }: Moment, pose: Pose): void {
  if (turn?.action !== 'attack') return;
  const { pen, palette } = stage;
  drawOn(stage, pose, () => {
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

export function paintIncidents(stage: Stage, { turn, aftermath }: Moment): void {
  if (!turn || aftermath === 0) return;
  for (const incident of turn.incidents) paintRipple(stage, incident, aftermath);
  const wounds = Map.groupBy(turn.incidents.filter(isWound), ({ cell }) => cell);
  for (const [cell, { length }] of wounds) {
    const { x, y } = placeOf(cell);

    const text = `−${length * damagePerWound}`;
    drawOn(stage, { x, y: y - 0.4 - 0.5 * easeOut(aftermath) }, () =>
      label(stage, text, origin, 0.5, colors.damage, colors.ink),
    );
  }
}

/** It fades without vanishing, so that a paused board shows where something happened. */
function paintRipple(stage: Stage, incident: Incident, age: number): void {
  const { pen } = stage;
  const color = rippleColor(incident);
  const draw = () => {
    fillGlow(pen, color, 0.7 * (1 - age), 1.3);
    const rays = new Path2D();
    for (const ray of range(12)) {
      const [x, y] = [Math.cos((ray * Math.PI) / 6), Math.sin((ray * Math.PI) / 6)];
      rays.moveTo(0.8 * x, 0.8 * y);
      rays.lineTo(x, y);
    }
    pen.globalAlpha *= 1 - 0.35 * age;
    strokePath(pen, color, 0.09, rays);
  };
  drawOn(stage, incident.cell, draw, 0.25 + 0.4 * easeOut(age));
}

function rippleColor(incident: Incident): string {
  if (isWound(incident)) return colors.damage;
  if (incident.kind === 'exit' || incident.kind === 'slain') {
    return itemAt(liveries, incident.hero).color;
  }
  return colors.sorcery;
}
