import { itemAt } from '@shared/collections';
import { fullHp, isAlive } from '@shared/games/scriptbot/state';
import { mostEnergy } from '@shared/games/scriptbot/push-costs';
import { clamp } from '../motion';
import { type Box, fillRounded, type Pen, shortened, withOpacity } from '../pen';
import { seatStyle } from '../seats';
import { type Moment, type Pose, travelOf, turnShown } from './choreography';
import { colors } from './palette';
import { centreOf, type Stage } from './stage';
import { layOutTags } from './tag-layout';

/** Over each living bot: its name, its HP and, in its turn, its energy. */
export function paintTags(
  stage: Stage,
  moment: Moment,
  poses: readonly Pose[],
  names: readonly string[],
): void {
  const { pen, surface, unit } = stage;
  const em = Math.round(clamp(0.36 * unit, 11 * surface.pixelRatio, 26 * surface.pixelRatio));
  pen.font = `650 ${em}px ${surface.fontFamily}`;
  pen.textAlign = 'center';
  const labels = names.map((name) => shortened(pen, name, 9 * em));

  // Laid out for where the step ends and carried along, so that no tag slides across a robot.
  const standing = poses.filter(({ seat }) => isAlive(itemAt(moment.previous.bots, seat)));
  const tags = standing.map(({ seat }) => ({
    anchor: centreOf(stage, itemAt(moment.state.bots, seat)),
    width: Math.max(4 * em, pen.measureText(itemAt(labels, seat)).width + em),
    height: 2.2 * em,
  }));
  const boxes = layOutTags(tags, unit, {
    x: 0,
    y: 0,
    width: surface.width,
    height: surface.height,
  });
  const turn = turnShown(moment);

  for (const [index, { seat, from, hp, death }] of standing.entries()) {
    if (death) continue;
    const [box, to] = [itemAt(boxes, index), itemAt(moment.state.bots, seat)];
    const lag = (1 - travelOf(moment)) * stage.cell;
    const x = Math.round(box.x + (from.x - to.x) * lag);
    const y = Math.round(box.y + (from.y - to.y) * lag);
    const energy = turn?.seat === seat ? turn.energy : null;
    const { color } = seatStyle(seat);

    const plate = { x, y, width: box.width, height: (energy === null ? 1.85 : 2.2) * em };
    fillRounded(pen, withOpacity(colors.ink, 0.86), plate, 0.4 * em);
    pen.strokeStyle = withOpacity(color, energy === null ? 0.35 : 1);
    pen.lineWidth = 0.1 * em;
    pen.stroke();
    pen.fillStyle = colors.white;
    pen.fillText(itemAt(labels, seat), x + plate.width / 2, y + 1.02 * em);

    const bar = { x: x + em / 2, y: y + 1.3 * em, width: plate.width - em, height: 0.32 * em };
    paintPips(pen, bar, color, hp, fullHp);
    if (energy === null) continue;
    const energyBar = { ...bar, y: y + 1.76 * em, height: 0.18 * em };
    paintPips(pen, energyBar, colors.spark, energy, mostEnergy);
  }
}

function paintPips(pen: Pen, bar: Box, color: string, value: number, max: number): void {
  const pitch = bar.width / max;
  for (let pip = 0; pip < max; pip++) {
    pen.fillStyle = pip < value ? color : withOpacity(colors.white, 0.16);
    pen.fillRect(bar.x + (pip + 0.1) * pitch, bar.y, 0.8 * pitch, bar.height);
  }
}
