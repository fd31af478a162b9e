import { itemAt } from '@shared/collections';
import { mostEnergy } from '@shared/games/scriptbot/push-costs';
import { standings } from '@shared/games/scriptbot/rules';
import { fullHp, type ScriptbotState } from '@shared/games/scriptbot/state';
import { winningSeat } from '@shared/records/result';
import type { Board, Moment } from '../board';
import { paintTrail } from '../kit/effects';
import { paintCrown } from '../kit/figures';
import { legible, type Stage } from '../kit/stage';
import { paintTags } from '../kit/tags';
import { spreadBadges } from '../spread-badges';
import { poseOf, stepMs, turnShown } from './choreography';
import { paintBursts, paintReaction, paintSpotlight, shakeOf, tagsOf } from './effects';
import { type Palette, palettes } from './palette';
import { paintRemains, paintRobot, paintStart, robotSize, smallestRobot } from './robot';
import { study } from './study';
import { arenaOf, paintTerrain } from './terrain';
import { tiles } from './tiles';

export const scriptbotBoard: Board<ScriptbotState, Palette> = {
  palettes,
  world: ({ terrain }, isMatch) => ({
    area: arenaOf(terrain),
    isTiled: true,
    smallestFigure: isMatch ? smallestRobot : 0,
  }),
  paint,
  stepMs,
  gauges: ({ bots, turn }, seat) => [
    { label: 'HP', value: itemAt(bots, seat).hp, max: fullHp, isVital: true },
    { label: 'Energy', value: turn?.seat === seat ? turn.energy : 0, max: mostEnergy },
  ],
  study,
  tiles,
};

function paint(stage: Stage<Palette>, moment: Moment<ScriptbotState>): void {
  const { pen } = stage;
  const { bots, terrain } = moment.state;
  const size = robotSize(stage);
  pen.translate(shakeOf(moment) * size, 0);
  paintTerrain(stage, terrain);
  if (!stage.names) {
    paintStarts(stage, moment.state);
    return;
  }

  const poses = bots.map((_, seat) => poseOf(moment, seat));
  const turn = turnShown(moment);
  const litSeat = turn ? turn.seat : winningSeat(standings(moment.state));
  const lit = poses.find(({ seat }) => seat === litSeat);
  // A trail outlasts the move, so that a paused board shows where a bot came from.
  for (const { from, seat, ...at } of poses) {
    if (Math.hypot(at.x - from.x, at.y - from.y) < 0.5) continue;
    paintTrail(pen, from, at, stage.styleOf(seat).color, 0.5 * size);
  }
  for (const pose of poses) paintRemains(stage, pose);
  if (lit) paintSpotlight(stage, lit);
  for (const pose of poses.toSorted((far, near) => far.y - near.y)) paintRobot(stage, pose);
  if (lit && !turn) paintCrown(pen, { x: lit.x, y: lit.y - 0.82 * size }, 0.58 * size);
  paintBursts(stage, moment, poses);
  paintTags(stage, tagsOf(stage, moment, poses), size);
  for (const pose of poses) paintReaction(stage, moment, pose);
}

/** A badge fills its cell. Where cells are too small for that, badges make room for each other. */
function paintStarts(stage: Stage, { bots, terrain }: ScriptbotState): void {
  const side = legible(stage, 1, 18);
  for (const [seat, place] of spreadBadges(bots, side, arenaOf(terrain)).entries()) {
    paintStart(stage, seat, place, side / 1.5);
  }
}
