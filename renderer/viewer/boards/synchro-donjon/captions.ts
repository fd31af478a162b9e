import { boardsSolved, runScore } from '@shared/games/synchro-donjon/rules';
import { type Action, pointsLeft, type SynchroState } from '@shared/games/synchro-donjon/state';
import { columns, rows } from '@shared/games/synchro-donjon/tiles';
import { counted } from '@shared/words';
import type { Stage } from '../kit/stage';
import { boxAround, drawAt, fillRounded, label, origin, strokePath } from '../pen';
import type { Play } from './choreography';
import { colors, type Palette } from './palette';

/** The strip above the dungeon, in cells. */
export const headingHeight = 1.2;

const middle = { x: (columns - 1) / 2, y: (rows - 1) / 2 };

const keys: readonly { action: Action; symbol: string }[] = [
  { action: 'left', symbol: 'M1 0H-1M-.1 -.9L-1 0L-.1 .9' },
  { action: 'up', symbol: 'M0 1V-1M-.9 -.1L0 -1L.9 -.1' },
  { action: 'down', symbol: 'M0 -1V1M-.9 .1L0 1L.9 .1' },
  { action: 'right', symbol: 'M-1 0H1M.1 -.9L1 0L.1 .9' },
  { action: 'attack', symbol: 'M-1 1L1 -1M-.9 0L0 .9' },
];

/** Which board this is, the order that the heroes were given, and what the board is still worth. */
export function paintHeading(stage: Stage<Palette>, play: Play, boardCount: number): void {
  const { pen, palette } = stage;
  const dungeon = play.aftermath > 0 ? play.after : play.before;
  const points = pointsLeft(dungeon);
  const title = `Board ${dungeon.index + 1} of ${boardCount}`;
  const worth = `Worth ${counted(points, 'point')}`;
  drawAt(pen, { x: middle.x, y: -1.1 }, 1, () => {
    label(stage, title, { x: -5.6, y: 0 }, 0.48, palette.text);
    label(stage, worth, { x: 5.6, y: -0.22 }, 0.42, points > 0 ? palette.text : palette.hurt);
    label(stage, costOf(dungeon), { x: 5.6, y: 0.26 }, 0.31, palette.dimmed);
    for (const [index, { action, symbol }] of keys.entries()) {
      const isPressed = action === play.turn?.action;
      const x = 0.78 * (index - (keys.length - 1) / 2);
      fillRounded(pen, isPressed ? colors.gold : palette.panel, boxAround(x, 0, 0.66, 0.66), 0.14);
      drawAt(pen, { x, y: 0 }, 0.17, () =>
        strokePath(pen, isPressed ? colors.ink : palette.dimmed, 0.42, symbol),
      );
    }
  });
}

/** The outcome of the board that has just ended, or of the whole run. */
export function paintOutcome(stage: Stage<Palette>, state: SynchroState, opacity: number): void {
  const { pen, palette } = stage;
  const lines = outcomeOf(state);
  if (!lines || opacity === 0) return;
  drawAt(pen, middle, 1, () => {
    pen.globalAlpha = opacity;
    fillRounded(pen, colors.gold, boxAround(0, 0, 7.1, 2.8), 0.35);
    fillRounded(pen, palette.panel, boxAround(0, 0, 7, 2.7), 0.3);
    label(stage, lines.title, { x: 0, y: -0.85 }, 0.38, palette.dimmed);
    label(stage, counted(lines.score, 'point'), origin, 0.85, palette.text);
    label(stage, lines.detail, { x: 0, y: 0.85 }, 0.34, palette.dimmed);
  });
}

function outcomeOf(state: SynchroState) {
  const { results, boardCount } = state;
  const last = results.at(-1);
  if (!last) return null;
  if (state.isOver) {
    const title = state.lastTurn ? 'Run complete' : `Stopped on board ${results.length}`;
    const detail = `${boardsSolved(state)} of ${counted(boardCount, 'board')} solved`;
    return { title, score: runScore(state), detail };
  }
  return {
    title: `Board ${results.length} ${last.isSolved ? 'solved' : 'unsolved'}`,
    score: last.score,
    detail: costOf(last),
  };
}

function costOf({ turns, damage }: { turns: number; damage: number }): string {
  return `${counted(turns, 'turn')}, ${damage} damage`;
}
