import type { Game } from '@shared/games/game';
import type { Grid } from '@shared/maps/grid';
import { useEffect, useRef, useState } from 'react';
import type { DangerAnswer, DangerQuestion } from './danger-worker';

/**
 * The deadly cells of the latest drawing to have been searched, or null before the first.
 * On a large map the search takes many frames, so it has a thread of its own.
 */
export function useDanger(game: Game, grid: Grid, isWanted: boolean): DangerAnswer | null {
  const [answer, setAnswer] = useState<DangerAnswer | null>(null);
  const worker = useRef<Worker>(null);
  useEffect(() => {
    if (!isWanted) return undefined;
    const started = new Worker(new URL('./danger-worker.ts', import.meta.url), { type: 'module' });
    started.addEventListener('message', ({ data }: MessageEvent<DangerAnswer>) => setAnswer(data));
    worker.current = started;
    return () => {
      started.terminate();
      setAnswer(null);
    };
  }, [isWanted]);
  useEffect(() => {
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker takes none
    if (isWanted) worker.current?.postMessage({ game, grid } satisfies DangerQuestion);
  }, [game, grid, isWanted]);
  return isWanted ? answer : null;
}
