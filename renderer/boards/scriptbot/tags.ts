import { itemAt } from '@shared/collections';
import { fullHp, isAlive, type ScriptbotState } from '@shared/games/scriptbot/state';
import { clamp, mix } from '../motion';
import { type Box, fillRounded, type Pen, shortened, withOpacity } from '../pen';
import { seatStyle } from '../seats';
import { fullEnergy, type Moment, type Pose, travelOf, turnShown } from './choreography';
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

  const standing = poses.filter(({ seat }) => isAlive(itemAt(moment.previous.bots, seat)));
  const boxesIn = ({ bots }: ScriptbotState) => {
    const tags = standing.map(({ seat }) => ({
      anchor: centreOf(stage, itemAt(bots, seat)),
      width: Math.max(4 * em, pen.measureText(itemAt(labels, seat)).width + em),
      height: 2.1 * em,
    }));
    return layOutTags(tags, unit, { x: 0, y: 0, width: surface.width, height: surface.height });
  };
  const [before, after] = [boxesIn(moment.previous), boxesIn(moment.state)];
  const travel = travelOf(moment);
  const turn = turnShown(moment);

  for (const [index, { seat, hp, death }] of standing.entries()) {
    if (death) continue;
    const [from, to] = [itemAt(before, index), itemAt(after, index)];
    const [x, y] = [Math.round(mix(from.x, to.x, travel)), Math.round(mix(from.y, to.y, travel))];
    const energy = turn?.seat === seat ? turn.energy : null;
    const { color } = seatStyle(seat);

    const plate = { x, y, width: to.width, height: (energy === null ? 1.85 : 2.2) * em };
    fillRounded(pen, withOpacity(colors.ink, 0.86), plate, 0.4 * em);
    if (energy !== null) {
      pen.strokeStyle = color;
      pen.lineWidth = 0.1 * em;
      pen.stroke();
    }
    pen.fillStyle = colors.white;
    pen.fillText(itemAt(labels, seat), x + plate.width / 2, y + 1.02 * em);

    const bar = { x: x + em / 2, y: y + 1.3 * em, width: plate.width - em, height: 0.32 * em };
    paintPips(pen, bar, color, hp, fullHp);
    if (energy === null) continue;
    const energyBar = { ...bar, y: y + 1.76 * em, height: 0.18 * em };
    paintPips(pen, energyBar, colors.spark, energy, fullEnergy);
  }
}

function paintPips(pen: Pen, bar: Box, color: string, value: number, max: number): void {
  const pitch = bar.width / max;
  for (let pip = 0; pip < max; pip++) {
    pen.fillStyle = pip < value ? color : withOpacity(colors.white, 0.16);
    pen.fillRect(bar.x + (pip + 0.1) * pitch, bar.y, 0.8 * pitch, bar.height);
  }
}
