import { itemAt } from '@shared/collections';
import { directions } from '@shared/games/scriptbot/commands';
import { mostEnergy } from '@shared/games/scriptbot/push-costs';
import { fullHp, isAlive, type ScriptbotState } from '@shared/games/scriptbot/state';
import type { Moment } from '../board';
import { type Callout, paintBurst, paintCallout } from '../kit/effects';
import type { Stage } from '../kit/stage';
import type { Tag } from '../kit/tags';
import { between, phase } from '../motion';
import { drawAt, fillGlow, type Point, strokePath } from '../pen';
import { impact, type Pose, timingOf, travelOf, turnShown } from './choreography';
import { colors } from './palette';
import { robotSize } from './robot';

/** A pool of light under the bot whose turn it is. */
export function paintSpotlight(stage: Stage, pose: Pose): void {
  const { pen } = stage;
  const { color } = stage.styleOf(pose.seat);
  drawAt(pen, pose, robotSize(stage), () => {
    fillGlow(pen, color, 0.42, 1.5);
    strokePath(pen, color, 0.06, 'M-.62 .32a.62 .3 0 1 0 1.24 0a.62 .3 0 1 0 -1.24 0');
  });
}

/** Over each living bot: its name, its HP and, in its turn, its energy. */
export function tagsOf(
  stage: Stage,
  moment: Moment<ScriptbotState>,
  poses: readonly Pose[],
): Tag[] {
  const turn = turnShown(moment);
  // A robot's head rises above its cell.
  const middleOf = ({ x, y }: Point) => ({ x, y: y - 0.24 * robotSize(stage) });
  const standing = poses.filter(({ seat }) => isAlive(itemAt(moment.previous.bots, seat)));
  return standing.map(({ seat, from, hp, death }) => {
    const { color } = stage.styleOf(seat);
    const destination = middleOf(itemAt(moment.state.bots, seat));
    const isLit = turn?.seat === seat;
    const energy = isLit ? [{ value: turn.energy, max: mostEnergy, color: colors.spark }] : [];
    return {
      at: between(middleOf(from), destination, travelOf(moment)),
      destination,
      text: stage.names?.[seat] ?? '',
      color,
      isLit,
      bars: [{ value: hp, max: fullHp, color }, ...energy],
      isHidden: death !== null,
    };
  });
}

/** Sparks where a blow lands, and a blast where a bot dies. */
export function paintBursts(
  stage: Stage,
  moment: Moment<ScriptbotState>,
  poses: readonly Pose[],
): void {
  const burst = (at: Point, color: string, robots: number, age: number) =>
    paintBurst(stage.pen, at, color, robots * robotSize(stage), age);
  const action = moment.state.lastAction;
  if (action?.direction && action.target !== null) {
    const { x, y } = itemAt(poses, action.seat).from;
    const heading = directions[action.direction];
    const contact = { x: x + 0.65 * heading.x, y: y + 0.65 * heading.y };
    const color = action.kind === 'push' ? stage.styleOf(action.seat).color : colors.spark;
    burst(contact, color, 0.95, phase(timingOf(moment).acting, impact, 1));
  }
  for (const pose of poses) {
    if (!pose.death) continue;
    const age = phase(pose.death.progress, 0.35, 1);
    burst(pose, pose.death.cause === 'trap' ? colors.ember : colors.spark, 2.8, age);
    burst(pose, stage.styleOf(pose.seat).color, 1.8, age);
  }
}

/** HP lost or regained, or a mark of confusion, rising beside a bot. */
export function paintReaction(stage: Stage, moment: Moment<ScriptbotState>, pose: Pose): void {
  const callout = calloutFor(moment, pose);
  if (!callout) return;
  const size = robotSize(stage);
  const aside = (0.5 + 0.2 * callout.text.length) * (pose.facing.x > 0 ? -size : size);
  paintCallout(stage, { x: pose.x + aside, y: pose.y }, 0.6 * size, callout);
}

function calloutFor(
  moment: Moment<ScriptbotState>,
  { seat, lost, healed, death }: Pose,
): Callout | null {
  const { acting, dying } = timingOf(moment);
  const action = moment.state.lastAction;
  if (lost > 0) {
    const isKilled = itemAt(moment.state.bots, seat).hp === 0;
    const text = death?.cause === 'knockout' ? 'KO' : `−${lost}`;
    return { text, color: colors.damage, age: isKilled ? dying : phase(acting, impact, 1) };
  }
  if (action?.kind === 'fault' && action.seat === seat) {
    return { text: '?!', color: colors.spark, age: acting };
  }
  return healed > 0 ? { text: `+${healed}`, color: colors.gain, age: acting } : null;
}

/** How far a death throws the whole board sideways, in robots. */
export function shakeOf(moment: Moment<ScriptbotState>): number {
  const age = phase(timingOf(moment).dying, 0.35, 0.75);
  return 0.1 * Math.sin(age * 6 * Math.PI) * (1 - age);
}
