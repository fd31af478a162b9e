import { boardsSolved, runScore } from '@shared/games/synchro-donjon/rules';
import type { SynchroState } from '@shared/games/synchro-donjon/state';
import { columns, rows } from '@shared/games/synchro-donjon/tiles';
import type { Playback } from '@shared/replay/playback';
import type { Board, Chapter } from '../board';
import { stepMs } from './choreography';
import { SynchroPainter } from './painter';
import { headingHeight } from './stage';
import { study } from './study';

export const synchroDonjonBoard: Board<SynchroState> = {
  createPainter: () => new SynchroPainter(),
  aspectRatio: () => columns / (rows + headingHeight),
  stepMs,
  gauges: (state) => [
    { label: 'Score', value: runScore(state), max: null },
    { label: 'Solved', value: boardsSolved(state), max: state.boardCount },
  ],
  study,
  chapters,
  chapterWord: 'board',
};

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
