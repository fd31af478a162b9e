import { boardsSolved, runScore } from '@shared/games/synchro-donjon/rules';
import type { SynchroState } from '@shared/games/synchro-donjon/state';
import type { Playback } from '@shared/replay/playback';
import type { Board, Chapter, Moment } from '../board';
import { withFade } from '../kit/effects';
import type { Stage } from '../kit/stage';
import { phase } from '../motion';
import { drawAt, origin } from '../pen';
import { headingHeight, paintHeading, paintOutcome } from './captions';
import { endsBoard, playOf, posesOf, stepMs, stillOf } from './choreography';
import { paintHazards, paintIncidents, paintSweep } from './effects';
import { paintHero } from './figures';
import { dungeonArea, paintMasonry } from './masonry';
import { type Palette, palettes } from './palette';
import { study } from './study';

export const synchroDonjonBoard: Board<SynchroState, Palette> = {
  palettes,
  world(_, isMatch) {
    const heading = isMatch ? headingHeight : 0;
    const { y, height } = dungeonArea;
    const area = { ...dungeonArea, y: y - heading, height: height + heading };
    return { area, isTiled: true, closest: 6 };
  },
  paint,
  stepMs,
  gauges: (state) => [
    { label: 'Score', value: runScore(state), max: null },
    { label: 'Solved', value: boardsSolved(state), max: state.boardCount },
  ],
  study,
  chapters,
  chapterWord: 'board',
};

function paint(stage: Stage<Palette>, { previous, state, progress }: Moment<SynchroState>): void {
  const { pen, palette } = stage;
  const isEnding = endsBoard(previous, state);
  // The old board fades out behind its outcome, and then the new one fades in.
  const change = isEnding && !state.isOver ? phase(progress, 0.7, 1) : 0;
  const play = change < 0.5 ? playOf(previous, state, progress) : stillOf(state.dungeon);
  const poses = posesOf(play);

  // A close-up would cut the heading short.
  const headingShown = stage.names ? 1 - phase(stage.zoom, 1, 1.1) : 0;
  withFade(pen, headingShown, origin, () => paintHeading(stage, play, state.boardCount));
  pen.globalAlpha = Math.abs(1 - 2 * change);
  paintMasonry(stage, play.after.tiles);
  paintHazards(pen, play);
  for (const pose of poses) paintSweep(stage, play, pose);
  for (const pose of poses) drawAt(pen, pose, pose.scale, () => paintHero(pen, palette, pose));
  paintIncidents(stage, play);
  if (isEnding) paintOutcome(stage, state, phase(progress, 0.2, 0.3) - phase(change, 0.3, 0.7));
}

/** One for each board that the bot saw. A turn is one frame. */
function chapters(playback: Playback): Chapter[] {
  const { results } = playback.stateAt(playback.lastFrame) as SynchroState;
  let nextFrame = 0;
  return results.map(({ turns, damage, score, isSolved }, index) => {
    const frame = nextFrame;
    nextFrame += turns;
    return {
      title: `Board ${index + 1}${isSolved ? '' : ' (unsolved)'}`,
      frame,
      figures: [
        { label: 'Turns', value: turns },
        { label: 'Damage', value: damage },
        { label: 'Score', value: score },
      ],
    };
  });
}
