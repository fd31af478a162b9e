import type { Game } from '@shared/games/game';
import { mapFormatOf } from '@shared/games/game-tools';
import type { Grid } from '@shared/maps/grid';

export interface DangerQuestion {
  readonly game: Game;
  readonly grid: Grid;
}

export interface DangerAnswer {
  readonly grid: Grid;
  readonly costs: Int32Array;
}

let timer: ReturnType<typeof setTimeout> | undefined;

// Of the drawings that arrive during a search, only the last is searched next.
addEventListener('message', ({ data: { game, grid } }: MessageEvent<DangerQuestion>) => {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const costs = mapFormatOf(game).judging.danger?.costs(grid);
    if (costs) postMessage({ grid, costs } satisfies DangerAnswer);
  });
});
